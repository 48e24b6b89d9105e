// What the counts of a query's words say: of each entry, and of each game.
import { countOf, type Use } from '../files.ts';
import type { Library } from './library.ts';
import { FEWEST, type Matches, sum } from './match.ts';
import type { Query } from './query.ts';
import type { Sense } from './senses.ts';

export interface Counted {
  /** The worth of the words that it has, each by how much it makes of them. This is BM25. */
  earned: number;
  /** How much likelier the query is among its texts than among all, as a logarithm. This is naive Bayes. */
  likelier: number;
  /** The shares of its texts that have each of the words, summed: as they are, and by how much each word tells. */
  usual: number;
  telling: number;
}

const BM25 = { half: 1.2, usualSize: 20 };
/** The share of a question's words that owe nothing to its ruling. */
const STRAY = 0.3;

export interface Counter {
  /** Every entry that has any of the words, by a first reckoning. The rest have 0. */
  scores: Float32Array;
  countedAt: (number: number) => Counted;
}

const fewer = (count: number, use: Use): number => Math.min(count, countOf(use));
const scoreOf = ({ earned, likelier }: Counted): number => earned + likelier / 2;

export function counterFor({ senses, worth, usesOf, rarityOf }: Matches, library: Library): Counter {
  const all = Math.max(FEWEST.texts, sum(library.texts.values()));
  const shareOf = ({ terms }: Sense): number =>
    Math.min(...terms.map((term) => sum(library.textsWith(term).values()) + 2)) / all;

  /** For each word, its senses, with what each comes to in an entry that has it. */
  const weighers = [...worth].map(([place, value]) => {
    const own = senses.filter(({ places }) => places.includes(place));
    const typed = own.filter(({ likeness, places }) => likeness === 1 && places.length === 1).slice(0, 1);
    return own.map((sense) => {
      // A rare synonym must not outweigh the word itself.
      const [rarity, share] = [Math.min(value, rarityOf(sense)), Math.max(...[sense, ...typed].map(shareOf))];
      const likeness = sense.likeness ** 2;
      function weigh(number: number): Counted | undefined {
        const uses = usesOf(sense, number);
        if (!uses) return undefined;
        const size = library.sizeOf(number);
        const count = uses.reduce(fewer, Infinity) * likeness;
        return {
          earned: (rarity * count) / (count + (BM25.half * (1 + size / BM25.usualSize)) / 2),
          likelier: Math.log(1 + ((1 - STRAY) * count) / size / share / STRAY),
          usual: count / size,
          telling: (value * count) / size,
        };
      }
      return { weigh, holders: library.lexicon.holdersOf(sense.terms[0] ?? '') };
    });
  });

  const scores = new Float32Array(library.contents.sizes.length);
  for (const own of weighers) {
    const best = new Float32Array(scores.length);
    for (const { weigh, holders } of own) {
      holders.forEach((_, number) => {
        const counted = weigh(number);
        const gain = (counted ? scoreOf(counted) : 0) - (best[number] as number);
        if (gain <= 0) return;
        (best[number] as number) += gain;
        (scores[number] as number) += gain;
      });
    }
  }
  function countedAt(number: number): Counted {
    const best = weighers.flatMap((own) =>
      own
        .flatMap(({ weigh }) => weigh(number) ?? [])
        .sort((a, b) => scoreOf(b) - scoreOf(a))
        .slice(0, 1),
    );
    const total = (key: keyof Counted): number => sum(best.map((each) => each[key]));
    return { earned: total('earned'), likelier: total('likelier'), usual: total('usual'), telling: total('telling') };
  }
  return { scores, countedAt };
}

/** A query's words are far from independent, so each counts for only this much. A small game is lent texts like everyone's. */
const GAMES = { damping: 0.6, lent: 200 };

/** How likely the query is to be about each game. */
export function gameChances({ matches, reading, chosen }: Query, library: Library): Map<string, number> {
  if (chosen) return new Map([[chosen, 1]]);
  const games = [...library.texts];
  const all = sum(library.texts.values());
  let odds = games.map(([, texts]) => Math.log(texts));
  for (const place of matches.worth.keys()) {
    const senses = reading.senses.filter(
      ({ places, terms, likeness }) => places.includes(place) && terms.length === 1 && likeness > 0.5,
    );
    const found = senses.map((sense) => ({ ...sense, texts: library.textsWith(sense.terms[0] ?? '') }));
    const counts = games.map(([id]) =>
      Math.max(
        0,
        ...found.map(({ game = id, texts, likeness }) => (game === id ? (texts.get(id) ?? 0) * likeness ** 4 : 0)),
      ),
    );
    const lent = (GAMES.lent * (sum(counts) + 1)) / all;
    odds = games.map(
      ([, texts], at) => (odds[at] ?? 0) + GAMES.damping * Math.log(((counts[at] ?? 0) + lent) / (texts + GAMES.lent)),
    );
  }
  const chances = odds.map((each) => Math.exp(each - Math.max(...odds)));
  return new Map(games.map(([game], at) => [game, (chances[at] ?? 0) / sum(chances)]));
}
