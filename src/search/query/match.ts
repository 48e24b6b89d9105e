// How each entry meets a query: which of its words, in which parts, and how well.
import { isLabel, QUESTION_BITS, questionLength, questionsOf, titleLength, titlePlace, type Use } from '../files.ts';
import { stem } from '../text/stem.ts';
import { isStopWord } from '../text/words.ts';
import type { Library } from './library.ts';
import type { QueryWord } from './read-words.ts';
import { isSure, type Reading, type Sense } from './senses.ts';

/** One sense of the query, found in one entry, with the use of each of its terms. */
export interface Hit {
  sense: Sense;
  uses: Use[];
}

export interface Matches {
  senses: Sense[];
  /** How an entry uses each term of a sense, if it has that sense. */
  usesOf: (sense: Sense, number: number) => Use[] | undefined;
  hitsOf: (number: number) => Hit[];
  /** The entries, other than rulings, that have one of its words in a name or a label. */
  nameable: Set<number>;
  /** What each word is worth, by its place in the query. */
  worth: Map<number, number>;
  /** The same with everyday words marked down again: how much each says of what the query is about. */
  topic: Map<number, number>;
  /** The terms that the query surely says. */
  said: Set<string>;
  /** The places of the words that some ruling has in its title, and of a game's own. */
  subjects: Set<number>;
  jargon: Set<number>;
  /** The places of the words that are part of a longer term, as "pile" is of "Dead Pile". */
  inPhrases: Set<number>;
  /** How many of its words match nothing: the commonest English ones, and others. */
  unknown: { everyday: number; rare: number };
  /** How much a sense tells, which is the more the fewer rulings have its terms. */
  rarityOf: (sense: Sense) => number;
}

export const sum = (numbers: Iterable<number>): number => [...numbers].reduce((total, each) => total + each, 0);

export const byScore = <T extends { number: number; score: number }>(a: T, b: T): number =>
  b.score - a.score || a.number - b.number;

/** The share of its worth that is left to an everyday word, by its tier. */
const EVERYDAY = [0.62, 0.75, 0.87, 0.95];

/** In a smaller reference every word would seem common, so it is weighed as one of this size. */
export const FEWEST = { rulings: 500, texts: 4000 };

export const QUESTIONS = Array.from({ length: QUESTION_BITS }, (_, place) => 1 << place);

/** The places in an entry's title that these hits cover, and how many places it has. */
export function titleCover(hits: Hit[]): { said: number; length: number } {
  const uses = hits.flatMap((hit) => hit.uses).filter(titlePlace);
  return { said: new Set(uses.map(titlePlace)).size, length: titleLength(uses[0] ?? 0) || 1 };
}

/** The share of one of an entry's questions that these hits say. */
export function questionCover(hits: Hit[], bit: number): number {
  const uses = new Map(
    hits.flatMap(({ sense, uses }) => sense.terms.map((term, at) => [term, uses[at] ?? 0] as const)),
  );
  const lengths = [...uses.values()].filter((use) => questionsOf(use) & bit).map(questionLength);
  return lengths.length / Math.max(1, lengths.length, ...lengths);
}

export const isNameOrAlias = (use: Use): boolean => titlePlace(use) > 0 || questionsOf(use) > 0;

export function match(words: QueryWord[], { senses, asked, jargon }: Reading, library: Library): Matches {
  const { lexicon, contents } = library;
  const isRuling = (number: number): boolean => ['ruling', 'example'].includes(library.groupOf(number).role);
  const counts = contents.groups.filter(({ from }) => isRuling(from)).map(({ from, to }) => to - from);
  const rulings = Math.max(FEWEST.rulings, sum(counts));
  const rarities = new Map<string, number>();
  function rarity(term: string): number {
    if (!rarities.has(term)) {
      const holders = [...lexicon.holdersOf(term).keys()].filter(isRuling).length;
      rarities.set(term, Math.log(1 + rulings / (Math.max(holders, 1) + 0.5)));
    }
    return rarities.get(term) ?? 0;
  }
  const ofSenses = new Map(senses.map((sense) => [sense, sum(sense.terms.map(rarity)) / sense.terms.length ** 0.7]));
  const rarityOf = (sense: Sense): number => ofSenses.get(sense) ?? 0;

  // A word is worth as much as its likeliest sense tells, and one that we lack as much as the rarest.
  const worth = new Map<number, number>();
  const topic = new Map<number, number>();
  const unknown = { everyday: 0, rare: 0 };
  const likeliestFirst = [...senses].sort((a, b) => a.places.length - b.places.length || b.likeness - a.likeness);
  for (const place of asked) {
    const sense = likeliestFirst.find(({ places }) => places.includes(place));
    const text = words[place]?.text ?? '';
    const term = stem(text);
    const plain = EVERYDAY[isStopWord(text) ? 0 : (lexicon.everyday.get(term) ?? -1)] ?? 1;
    const share = lexicon.owned.has(term) ? Math.sqrt(plain) : plain;
    const value = (sense ? rarityOf(sense) / sense.places.length : rarity('')) * share;
    worth.set(place, value);
    topic.set(place, value * share);
    const isLost = !senses.some(({ places, likeness }) => places.includes(place) && likeness > 0.3);
    if (isLost) unknown[lexicon.isPlain(term) ? 'everyday' : 'rare']++;
  }

  // Plain words may make a telling phrase: "home turf".
  const phrases = senses.filter((each) => each.places.length > 1 && isSure(each));
  for (const sense of phrases) {
    const each = Math.min(rarityOf(sense), rarity('')) / sense.places.length;
    for (const place of sense.places)
      for (const values of [worth, topic]) values.set(place, Math.max(values.get(place) ?? 0, each));
  }

  const holdersOf = new Map(senses.map((sense) => [sense, sense.terms.map((term) => lexicon.holdersOf(term))]));
  function usesOf(sense: Sense, number: number): Use[] | undefined {
    const uses: Use[] = [];
    for (const holders of holdersOf.get(sense) ?? []) {
      const use = holders.get(number);
      if (!use) return undefined;
      uses.push(use);
    }
    const { game } = library.groupOf(number);
    const isAsName = sense.noNameIn?.includes(game) && library.namesCard(number, uses);
    return isAsName || (sense.game && sense.game !== game) ? undefined : uses;
  }

  const subjects = new Set<number>();
  const nameable = new Set<number>();
  for (const [sense, holders] of holdersOf) {
    holders[0]?.forEach((use, number) => {
      if (!isRuling(number)) return void ((isNameOrAlias(use) || isLabel(use)) && nameable.add(number));
      if (sense.likeness === 1 && titlePlace(use) && usesOf(sense, number)?.every(titlePlace))
        for (const place of sense.places) subjects.add(place);
    });
  }
  return {
    senses,
    usesOf,
    hitsOf: (number) =>
      senses.map((sense) => ({ sense, uses: usesOf(sense, number) })).filter((hit): hit is Hit => !!hit.uses),
    nameable,
    worth,
    topic,
    rarityOf,
    unknown,
    subjects,
    jargon,
    inPhrases: new Set(phrases.flatMap(({ places }) => places)),
    said: new Set(senses.filter(isSure).flatMap(({ terms }) => terms)),
  };
}
