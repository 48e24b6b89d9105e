// Which words of a text go together. "After passing" is another matter than "before passing", though each word is common.
import { stem } from './stem.ts';
import { isStopWord } from './words.ts';

/** Words that say which way round a thing is. Each line's two sides are opposites, and go by their first word. */
const SIDES = [
  ['before prior until beforehand', 'after once already afterwards'],
  ['own my myself yourself itself', 'opponent opponents opposing enemy his their'],
  ['with', 'without no zero'],
  ['offense offence offensive offensively attacker', 'defense defence defensive defensively defender'],
  ['win wins won winning winner', 'lose loses lost losing loser'],
].map((sides) => sides.map((words) => words.split(' ')));

/** These lines' words bear on what stands before them too: "allies on defense". */
const LOOKING_BACK = 3;
const REACH = 2;

const SIDE_OF = new Map(
  SIDES.flatMap((sides, line) =>
    sides.flatMap((words, at) =>
      words.map((word) => [
        word,
        { name: words[0] ?? '', opposite: sides[1 - at]?.[0] ?? '', looksBack: line >= LOOKING_BACK },
      ]),
    ),
  ),
);

export const isSide = (term: string): boolean => [...SIDE_OF.keys()].some((word) => stem(word) === term);

/** Small words that say what kind of answer is wanted. */
const ASKING = ['who', 'when', 'where'];

/** Small words that keep their neighbours apart: "allies get cards" are no Ally cards. */
const PARTING = /^(gets?|and|or|if|but)$/;

export interface Pair {
  key: string;
  /** The terms that it may be filed under. A query with the pair has fetched both. */
  terms: string[];
  /** Where one word is a side, the key with the other side. */
  opposite?: string;
}

export function pairsOf(words: string[]): Pair[] {
  const said = words.filter(
    (word) => SIDE_OF.has(word) || ASKING.includes(word) || !isStopWord(word) || PARTING.test(word),
  );
  const isTerm = (word: string): boolean => !SIDE_OF.has(word) && !isStopWord(word);
  const pairs = said.flatMap((word, place): Pair[] => {
    const side = SIDE_OF.get(word);
    if (PARTING.test(word)) return [];
    const near = side
      ? said.slice(side.looksBack ? Math.max(0, place - REACH) : place, place + 1 + REACH)
      : said.slice(place + 1, place + 2);
    return near
      .filter(isTerm)
      .map(stem)
      .map((term) =>
        side
          ? { key: `${side.name}:${term}`, terms: [term], opposite: `${side.opposite}:${term}` }
          : { key: `${stem(word)} ${term}`, terms: isTerm(word) ? [stem(word), term] : [term] },
      );
  });
  return [...new Map(pairs.map((pair) => [pair.key, pair])).values()];
}

/** These say too little alone: "my hand" is in any question. */
const FAINT = ['my', 'his', 'their', 'with', 'no', 'zero', 'without', 'once', 'until'];

/** The sides that a text takes outright, without naming the other. Each comes with its opposite. */
export function sidesIn(words: string[]): { name: string; opposite: string }[] {
  const all = words.flatMap((word) => (FAINT.includes(word) ? [] : (SIDE_OF.get(word) ?? [])));
  return all.filter(({ opposite }) => !all.some(({ name }) => name === opposite));
}
