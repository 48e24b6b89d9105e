// The rulings that a query cites outright: by id, in a pasted link, or by number.
import type { Contents } from '../files.ts';
import { wordsOf } from '../text/words.ts';
import type { Library } from './library.ts';

/** Something that we know we lack. */
export interface Gap {
  text: string;
  game: string;
  /** Where to see what we do have. */
  link?: { title: string; path: string };
}

export interface Citations {
  entries: number[];
  gap?: Gap;
  /** What is left of the query to search for. */
  rest: string;
}

async function byId(query: string, library: Library): Promise<number[]> {
  const prefixes = library.contents.games.flatMap((game) => game.prefixes);
  const texts = (query.toLowerCase().match(/[a-z\d]+(-[a-z\d]+)+/g) ?? []).filter((text) =>
    prefixes.includes(text.replace(/-.*/, '')),
  );
  if (texts.length === 0) return [];
  const ids = new Map(Object.entries(await library.rulingIds()));
  // An id that ends in a number is whole: "-7" is not the start of "-70".
  const begun = (text: string): number[] =>
    /\d$/.test(text) ? [] : [...ids].flatMap(([id, number]) => (id.startsWith(text) ? number : []));
  return texts.flatMap((text) => ids.get(text) ?? begun(text));
}

function gapIn({ title, game, path, anchor, entries }: Contents['series'][number], number: number): Gap {
  const isListed = number >= 1 && number <= entries.length;
  return {
    text: isListed
      ? `We lack ${title} ${number}.`
      : `We know of no ${title} ${number}: they run from 1 to ${entries.length}.`,
    game,
    link: { title: `${title}s by number`, path: isListed ? `${path}#${anchor}${number}` : path },
  };
}

export async function citationsIn(query: string, library: Library): Promise<Citations> {
  const entries = await byId(query, library);
  if (entries.length > 0) return { entries, rest: '' };
  const plain = wordsOf(query).join(' ');
  for (const series of library.contents.series) {
    const cited = RegExp(
      `\\b(?:${series.names.join('|')})s? ?(?:no |num |number )?(\\d{1,4}(?: (?:and |or |vs )\\d{1,3})*)\\b`,
    );
    const found = cited.exec(plain) ?? /^rule (\d{1,3})$/.exec(plain);
    if (!found) continue;
    const numbers = found[1]?.match(/\d+/g)?.map(Number) ?? [];
    const entryOf = (number: number): number => series.entries[number - 1] ?? -1;
    const lacking = numbers.find((number) => entryOf(number) < 0);
    return {
      entries: numbers.map(entryOf).filter((entry) => entry >= 0),
      gap: lacking === undefined ? undefined : gapIn(series, lacking),
      rest: plain.replace(found[0], ' '),
    };
  }
  return { entries, rest: query };
}
