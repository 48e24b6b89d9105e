// Draws what a search found.
import { href, rulingPath } from '../../reference/addresses.ts';
import { badgeRow } from '../../share/badge-row.ts';
import { tagged } from '../../share/element.ts';
import { quotableRuling } from '../../share/quotable.ts';
import type { Shortcut } from '../catalogue.ts';
import type { Found } from '../query/listing.ts';
import type { Answer } from '../query/searcher.ts';
import { stem } from '../text/stem.ts';
import { isStopWord, wordsIn } from '../text/words.ts';

function withMarks(text: string, marked: Set<string>): (Node | string)[] {
  let done = 0;
  const pieces = wordsIn(text).flatMap(({ text: word, start, end }) => {
    if (isStopWord(word) || !marked.has(stem(word))) return [];
    const before = text.slice(done, start);
    done = end;
    return [before, tagged('mark', {}, text.slice(start, end))];
  });
  return [...pieces, text.slice(done)];
}

export function resultItem(ruling: Found, marked: Set<string>): HTMLElement {
  const { id, title, verdict, game, gameTitle } = ruling;
  const quotable = quotableRuling({ ...ruling, source: { title: ruling.source } });
  const button = (label: string, data: Record<string, string>): HTMLElement =>
    tagged('button', { type: 'button', class: 'quiet', 'aria-label': `${label}: ${title}`, ...data }, label);
  return tagged(
    'li',
    { 'data-game': game },
    tagged(
      'a',
      { href: href(rulingPath(id)) },
      tagged('strong', {}, ...withMarks(title, marked)),
      ' ',
      badgeRow(ruling, tagged('b', {}, gameTitle)),
      ' ',
      ...withMarks(verdict, marked),
    ),
    button('Copy link', { 'data-link': quotable.path }),
    button('Quote', { 'data-quote': JSON.stringify(quotable) }),
  );
}

export function shortcutItem({ kind, game, title, text, path }: Shortcut, gameTitle = ''): HTMLElement {
  const lines = [
    tagged('small', {}, `${kind} · ${gameTitle}`),
    ' ',
    tagged('b', {}, title),
    ' ',
    tagged('span', {}, text),
  ];
  return tagged('li', { 'data-game': game }, tagged('a', { href: href(path) }, ...lines));
}

/** How the query was read, where that is not as it was typed. */
export function readingOf({ corrected, unknown, rulings }: Answer): string {
  const quoted = (words: string[]): string => `“${words.map((word) => word.slice(0, 40)).join('”, “')}”`;
  const notes = corrected.map(([typed, read]) => `Corrected ${quoted([typed])} to ${quoted([read])}.`);
  // A letter or two is a word that is still being typed.
  const missing = unknown.filter((word) => word.length > 2).slice(0, 4);
  if (missing.length > 0 && rulings.length > 0) notes.push(`Nothing found for ${quoted(missing)}.`);
  return notes.join(' ');
}
