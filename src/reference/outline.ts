import { rulingsInAid, tagValues } from './mentions.ts';
import type { Aid, Chapter, Game, Ruling } from './model.ts';

/** A chapter's rulings, split at its `##` headings. The first group is what comes before any heading. */
export function rulingsBySection({ body, rulings }: Chapter): Ruling[][] {
  return body.split(/^## /m).map((section) => {
    const ids = tagValues(section, 'Ruling', 'id');
    return rulings.filter(({ id }) => ids.includes(id));
  });
}

/** The chapters of one part, or without one, the game's main chapters. */
const chaptersIn = ({ chapters }: Game, part?: string): Chapter[] =>
  chapters.filter((chapter) => chapter.part === part);

/** A game's chapters in reading order, part by part. Its main chapters, if it has any, come first, with no id. */
export function partsIn(game: Game): (Partial<Game['parts'][number]> & { title: string; own: Chapter[] })[] {
  const main = { title: game.parts.length > 0 ? 'Main chapters' : 'The rules', own: chaptersIn(game) };
  return [main, ...game.parts.map((part) => ({ ...part, own: chaptersIn(game, part.id) }))].filter(({ own }) => own[0]);
}

/** A chapter's title with its number, which is the same in the menu, on the game's page and in print. */
export const numbered = ({ number, title }: Chapter): string => `${number}. ${title}`;

export const aidsCiting = ({ aids }: Game, id: string): Aid[] =>
  aids.filter(({ start }) => rulingsInAid(start).includes(id));
