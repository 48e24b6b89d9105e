// The pages that each game offers, for the menu and for the lists that lead to them.
import type { DescribedLink, MenuGroup } from '../components/chrome/links.ts';
import { aidPath, chapterPath, toolPath } from '../reference/addresses.ts';
import type { Chapter, Game } from '../reference/model.ts';
import { numbered, partsIn } from '../reference/outline.ts';
import { calculatorsOf, partsOf } from './registry.ts';

export const calculatorLinks = ({ id }: Game): DescribedLink[] =>
  calculatorsOf(id).map(({ name, title, summary }) => ({ path: toolPath(name), title, summary }));

export const aidsOf = ({ aids }: Game): DescribedLink[] =>
  aids.map((aid) => ({ path: aidPath(aid), title: aid.title, summary: aid.summary }));

export const toolsOf = (game: Game): DescribedLink[] => [...calculatorLinks(game), ...aidsOf(game)];

/** A game's pages for looking things up. */
export function lookUpsOf({ id }: Game): DescribedLink[] {
  return [
    ...partsOf(id).lookUps,
    { path: `/${id}/glossary/`, title: 'Glossary', summary: 'Each term and abbreviation that the rulings use.' },
    {
      path: `/${id}/corrections/`,
      title: 'Corrections and open questions',
      summary: 'Where the source is wrong, silent or at odds with itself.',
    },
    {
      path: `/${id}/print/`,
      title: 'Print all rulings',
      summary: 'Every chapter and the glossary on one long page, to print or to save as a PDF.',
    },
  ];
}

// A reader who wants the official rule must not take a fan format's chapter for it.
const noteOn = (chapters: Chapter[]): string | undefined =>
  chapters.every(({ rulings }) => rulings.every(({ origin }) => origin.standing === 'Fan format'))
    ? 'fan format'
    : undefined;

/** A game's share of the menu. A part is one link, to its first chapter, until the reader is in it. */
export function menuOf(game: Game, chapterAt?: string): MenuGroup[] {
  const parts = partsIn(game);
  const links = parts.flatMap(({ title, own, own: [first] }): MenuGroup[1] => {
    const isOpen = own.some((chapter) => chapterPath(chapter) === chapterAt);
    const chapters = own.map((chapter) => ({ path: chapterPath(chapter), title: numbered(chapter) }));
    if (!parts[1]) return chapters;
    const note = noteOn(own);
    return isOpen ? [{ title, note, within: chapters }] : first ? [{ path: chapterPath(first), title, note }] : [];
  });
  return [
    [game.title, links],
    [game.aids.length > 0 ? 'Calculators and aids' : 'Calculators', toolsOf(game)],
    ['Look up', lookUpsOf(game)],
  ];
}
