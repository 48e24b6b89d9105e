// What search says about a query, beside the entries that it found.
import { href } from '../../reference/addresses.ts';
import { tagged } from '../../share/element.ts';
import type { ListedGame } from '../files.ts';
import type { Gap } from '../query/citations.ts';
import type { Answer } from '../query/searcher.ts';

type Line = (Node | string)[];

export const CANCELLED = 'Search cancelled';

const quoted = (words: string[]): string => `“${words.map((word) => word.slice(0, 40)).join('”, “')}”`;

export function statusOf({ isAnswered, results, related, gap }: Answer, shown: number): string {
  if (isAnswered) return `${shown} result${shown === 1 ? '' : 's'}`;
  return results.length + related.length > 0 || gap ? 'No ruling here answers this' : 'No results';
}

/** How the query was read, where that is not as it was typed. */
export function readingOf({ corrected, unknown, lacked }: Answer): string {
  const notes = corrected.map(([typed, read]) => `Corrected ${quoted([typed])} to ${quoted([read])}.`);
  // A letter or two is a word that is still being typed.
  const missing = [...new Set(unknown)].filter((word) => word.length > 2).slice(0, 5);
  if (missing.length > 0) notes.push(`Nothing found for ${quoted(missing)}.`);
  const half = [...new Set(lacked)].filter((word) => !missing.includes(word)).slice(0, 3);
  if (half.length > 0) notes.push(`The first result does not match ${quoted(half)}, so it may answer only part.`);
  return notes.join(' ');
}

/** The one line on what we know we lack. */
export const gapLine = ({ text, link }: Gap): Line => [
  tagged('b', {}, text),
  ...(link ? [' ', tagged('a', { href: href(link.path) }, link.title), ' shows which we have.'] : []),
];

/** What a game's section covers, and where to ask. */
export function coverageOf({ title, coverage }: ListedGame, isTheGame: boolean): HTMLElement[] {
  if (!coverage) return [];
  const { covers, caution = '', ask } = coverage;
  const links = ask.flatMap(({ title, url }, place) => [
    place > 0 ? ', ' : 'Where to ask: ',
    tagged('a', { href: url }, title),
  ]);
  const lines = [tagged('p', {}, isTheGame ? tagged('b', {}, `${title}. `) : '', `${covers} ${caution}`)];
  if (links.length > 0) lines.push(tagged('p', {}, ...links, '.'));
  return isTheGame
    ? lines
    : [tagged('details', {}, tagged('summary', {}, `${title}: what is covered, and where to ask`), ...lines)];
}
