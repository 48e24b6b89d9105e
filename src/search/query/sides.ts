// Whether an entry has the query's words in the same order, and the same way round.
import { titlePlace } from '../files.ts';
import { pairsOf, sidesIn } from '../text/pairs.ts';
import { stem } from '../text/stem.ts';
import type { Library } from './library.ts';
import { type Hit, sum } from './match.ts';
import type { QueryWord } from './read-words.ts';

export interface Sides {
  /** How many of the query's pairs it has, and the same with each shared among the entries that have it. */
  pairs: number;
  ownPairs: number;
  /** Of those with a side, such as "after passing": how many it has, lacks though others have them, and has reversed. */
  agreed: number;
  unsaid: number;
  opposed: number;
  /** Whether its title takes a side that the query does. */
  isAlike: boolean;
  /** Whether its title reads as the other case: "defense" for "offense", or "Kicker" for "without a Kicker". */
  isContrary: boolean;
}

export function sidesFor(words: QueryWord[], { lexicon, contents }: Library): (number: number, hits: Hit[]) => Sides {
  const texts = words.map(({ text }) => text);
  const taken = sidesIn(texts);
  const excluded = [...texts.entries()].filter(([place]) =>
    /(^| )without( an?| the| any)?$/.test(texts.slice(0, place).join(' ')),
  );
  const pairs = pairsOf(texts).map(({ key, terms, opposite }) => ({
    key,
    holders: lexicon.holdersOfPair(key, terms),
    opposed: opposite ? lexicon.holdersOfPair(opposite, terms) : undefined,
  }));

  return (number, hits) => {
    const had = pairs.filter(({ holders }) => holders.includes(number));
    const lacked = pairs.filter((pair) => pair.opposed && !had.includes(pair));
    const takes = (side: string): boolean => Boolean(contents.sides[side]?.includes(number));
    const reversed = new Set(taken.map(({ opposite }) => opposite).filter(takes));
    const isExcluded = ([place, text]: [number, string]): boolean =>
      hits.some(({ sense, uses }) => sense.places.includes(place) && uses.every(titlePlace)) &&
      !had.some(({ key }) => key === `without:${stem(text)}`);
    return {
      pairs: had.length,
      ownPairs: sum(had.map(({ holders }) => 1 / holders.length)),
      agreed: had.filter(({ opposed }) => opposed).length,
      unsaid: lacked.filter(({ holders }) => holders.length > 0).length,
      opposed: lacked.filter(({ opposed }) => opposed?.includes(number)).length,
      isAlike: taken.some(({ name }) => takes(name)),
      // Twice reversed is the same case: the offense loses when the defense wins.
      isContrary: reversed.size === 1 || excluded.some(isExcluded),
    };
  };
}
