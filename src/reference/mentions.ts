// What a content file points to: the tags that compose a chapter, and the rulings that it links.
import type { RulingFile } from './model.ts';
import type { AidStage } from './schema.ts';

const withoutComments = (body: string): string => body.replace(/\{\/\*[\s\S]*?\*\/\}/g, '');

/** The value of one attribute on each use of a tag: the ids in `<Ruling id="…" />`, in order. */
export function tagValues(body: string, tag: string, attribute: string): string[] {
  const pattern = new RegExp(`<${tag}\\b[^>]*?\\s${attribute}\\s*=\\s*["']([^"']*)["']`, 'g');
  return Array.from(withoutComments(body).matchAll(pattern), ([, value = '']) => value);
}

const IMAGE = /!\[([^\]]*)\]\(([^)]*?)(?:\s+"[^"]*")?\)/g;

export const imagesIn = (body: string): { words: string; address: string }[] =>
  Array.from(withoutComments(body).matchAll(IMAGE), ([, words = '', address = '']) => ({ words, address }));

/** The address of each Markdown link that stays on the site. */
export function siteLinks(text: string): string[] {
  const links = withoutComments(text)
    .replace(IMAGE, '')
    .matchAll(/\]\(([^)\s]*)[^)]*\)|^\[[^\]]+\]:\s*(\S+)/gm);
  const addresses = Array.from(links, ([, inline, defined]) => inline ?? defined ?? '');
  return addresses.filter((address) => !/^(https?|mailto):/.test(address));
}

/** The id in a ruling's address, or nothing for any other address. */
export function rulingIdIn(address: string): string | undefined {
  return /^\/r\/([^/#?]+)\/$/.exec(address)?.[1];
}

/** What a ruling names in `cards`, or in one of its game's `rulingFields`. */
export const namedIn = (ruling: RulingFile, field: string): string[] => Reflect.get(ruling, field) ?? [];

/** A stage of an aid, and every stage that can follow it. */
export function stagesOf(stage: AidStage): AidStage[] {
  return [stage, ...(stage.answers ?? []).flatMap(({ next }) => stagesOf(next))];
}

/** Every ruling that an aid's lines rest on. */
export function rulingsInAid(start: AidStage): string[] {
  const lines = stagesOf(start).flatMap(({ steps, ask, outcome }) => [...steps, ask, outcome]);
  return lines.flatMap((line) => line?.ruling ?? []);
}
