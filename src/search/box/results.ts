// Draws the entries that a search found.
import { href } from '../../reference/addresses.ts';
import type { Standing } from '../../reference/schema.ts';
import { badgeRow } from '../../share/badge-row.ts';
import { tagged } from '../../share/element.ts';
import { quotableRuling } from '../../share/quotable.ts';
import type { Shown } from '../files.ts';
import type { Passage } from '../passages.ts';
import type { Library } from '../query/library.ts';
import { stem } from '../text/stem.ts';
import { isStopWord, wordsIn } from '../text/words.ts';

export type SearchResult = Shown & { game: string; gameTitle: string };

export async function resultAt(number: number, library: Library): Promise<SearchResult> {
  const { game } = library.groupOf(number);
  const gameTitle = library.contents.games.find(({ id }) => id === game)?.title ?? '';
  return { ...(await library.entry(number)), game, gameTitle };
}

function withMarks(text: string, marked: Set<string>): (Node | string)[] {
  let done = 0;
  const pieces = wordsIn(text).flatMap(({ text: word, start, end }) => {
    const isCode = marked.has(text.slice(start, end)) && /^[A-Z]{2}$/.test(text.slice(start, end));
    if (!isCode && (isStopWord(word) || !marked.has(stem(word)))) return [];
    const before = text.slice(done, start);
    done = end;
    return [before, tagged('mark', {}, text.slice(start, end))];
  });
  return [...pieces, text.slice(done)];
}

const labelOf = ({ kind, gameTitle }: SearchResult): string => [kind, gameTitle].filter(Boolean).join(' · ');

function item(found: SearchResult, title: (Node | string)[], text: (Node | string)[]): HTMLElement {
  const lines = [tagged('strong', {}, ...title), ' ', badgeRow(found, tagged('b', {}, labelOf(found))), ' ', ...text];
  return tagged('li', { 'data-game': found.game || undefined }, tagged('a', { href: href(found.path) }, ...lines));
}

/** `asked` is the key of the line that the query asks for, which then leads. */
export function resultItem(found: SearchResult, marked: Set<string>, asked = ''): HTMLElement {
  const { title, text, path, ruling } = found;
  const [line, mark] = found.lines?.[asked] ?? [];
  const marks = [...(mark ? [mark] : []), ...(found.marks ?? [])];
  const lead = line ? [tagged('em', {}, line), ' '] : [];
  const made = item({ ...found, marks }, withMarks(title, marked), [...lead, ...withMarks(text, marked)]);
  const button = (label: string, data: Record<string, string>): HTMLElement =>
    tagged('button', { type: 'button', class: 'quiet', 'aria-label': `${label}: ${title}`, ...data }, label);
  made.append(button('Copy link', { 'data-link': path }));
  if (ruling) {
    const facts = { ...found, ...ruling, standing: found.standing as Standing, marks: found.marks ?? [] };
    const quote = made.appendChild(button('Quote', {}));
    // Just before the page's own listener reads it, since writing a first date takes a phone over 100 ms.
    quote.onclick = () =>
      (quote.dataset.quote = JSON.stringify(
        quotableRuling({ ...facts, verdict: text, source: { title: ruling.source } }),
      ));
  }
  return made;
}

export function passageItem(found: SearchResult, { pieces }: Passage): HTMLElement {
  const words = pieces.map(({ text, matched }) => (matched ? tagged('mark', {}, text) : text));
  return item(found, [found.title], ['… ', ...words, ' …']);
}

export function shortcutItem(found: SearchResult): HTMLElement {
  const { game, title, text, path } = found;
  const lines = [tagged('small', {}, labelOf(found)), ' ', tagged('b', {}, title), ' ', tagged('span', {}, text)];
  return tagged('li', { 'data-game': game }, tagged('a', { href: href(path) }, ...lines));
}
