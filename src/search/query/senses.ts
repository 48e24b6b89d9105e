// The second pass over a query: everything that its words may mean, as terms of the index.
import { type ListedGame, USUAL_NAME } from '../files.ts';
import { keyOf, runsOf, stem, termsOf } from '../text/stem.ts';
import { isStopWord } from '../text/words.ts';
import { codeAt, nameAt, type Naming } from './plain-words.ts';
import type { Library } from './library.ts';
import type { QueryWord } from './read-words.ts';

/** One thing that a word, or a run of words, may mean. */
export interface Sense extends Naming {
  /** The places of those words in the query. */
  places: number[];
  /** An entry must have all of these. */
  terms: string[];
  /** 1 where it is what was typed. */
  likeness: number;
  /** Set where it holds in one game only. */
  game?: string;
  /** Set where the word is only the start of this one. */
  begun?: boolean;
  /** Set on a synonym of a word that the rulings use themselves. It names no card: "KO" is not the villain Knockout. */
  aside?: boolean;
}

export interface Reading {
  senses: Sense[];
  /** The places of the words that say something, whether or not they have a sense. */
  asked: number[];
  /** The places of the words that are a term or a name of one game alone. */
  jargon: Set<number>;
  /** The game that the query names. Those words have no other sense. */
  named?: string;
  /** The game that has more of its words as its own than any other. Everyday words alone do not settle it. */
  owner?: { game: string; settles: boolean };
}

/** Whether a sense is close enough to what was typed to be shown as a match. */
export const isSure = ({ likeness }: Sense): boolean => likeness > 0.62;

export const isCode = ({ terms: [term = ''] }: Sense): boolean => /^[A-Z]+$/.test(term);

const LIKENESS = { guess: 0.85, longerWord: 0.3, family: 0.6, synonymOfIndexed: 0.8 };

const EVERYDAY_VOTE = 0.3;

export function readSenses(words: QueryWord[], library: Library, games: ListedGame[]): Reading {
  const { lexicon } = library;
  const senses: Sense[] = [];
  const naming = new Set<number>();
  const jargon = new Set<number>();
  const votes = new Map<string, number>();
  let named: string | undefined;

  /** A name is looked for as one term, "homebase", and as its words, "home" and "base". */
  function add(name: string[], sense: Omit<Sense, 'terms'>, isTyped = false): void {
    const key = keyOf(name);
    const spelt = name.length > 1 ? name : (lexicon.names.get(key)?.split(' ') ?? name);
    const terms = termsOf(spelt);
    if (lexicon.isIndexed(key) && !isStopWord(spelt.join(' '))) senses.push({ ...sense, terms: [key] });
    if (lexicon.holdersOf(key).size >= USUAL_NAME && !isTyped) return;
    // What is left of "to use" without its small word would mean something else.
    if (terms.length > 1 && terms.every((term) => lexicon.isIndexed(term))) senses.push({ ...sense, terms });
  }

  function explore(name: string[], sense: Omit<Sense, 'terms'>): void {
    const key = keyOf(name);
    const { likeness } = sense;
    if (lexicon.names.has(key))
      add(lexicon.names.get(key)?.split(' ') ?? [], sense, name.join(' ') === lexicon.names.get(key));
    else if (lexicon.isIndexed(key)) add([name.join('')], sense);
    if (likeness < LIKENESS.guess) return;
    const discount = lexicon.isIndexed(key) ? LIKENESS.synonymOfIndexed : 1;
    const aside = lexicon.isIndexed(key) && (key.length > 2 || lexicon.owned.has(key));
    for (const [other, alike, game] of lexicon.synonyms.get(key) ?? []) {
      add(other.split(' '), { ...sense, game, aside, likeness: likeness * alike * (alike < 1 ? discount : 1) });
    }
    if (name.length > 1 || likeness < 1) return;
    for (const term of lexicon.relativesOf(key)) senses.push({ ...sense, terms: [term], likeness: LIKENESS.family });
  }

  for (const { from, run } of runsOf(words)) {
    const places = run.map((_, place) => from + place);
    const name = run.map(({ text }) => text);
    const key = keyOf(name);
    const [only] = run.length === 1 ? run : [];
    const code = only && codeAt(words, from, library);
    if (code) senses.push({ places, terms: [code], likeness: 1 });
    const begun = only && !only.whole && only.text.length > 3 ? stem(only.guesses[0] ?? '') : '';
    const game = games.find(({ keys }) => keys.includes(key) || keys.includes(begun));
    if (game) {
      named = game.id;
      for (const place of places) naming.add(place);
    }
    // "Over kill" is one word, but "a way" is not "away".
    const accident = name.some(isStopWord) && lexicon.names.get(key)?.split(' ').length !== name.length;
    const asName: Naming = only ? nameAt(words, from, library) : { isName: true };
    if (!accident) explore(name, { places, likeness: 1, ...asName });
    // A small word is in the index only as a name: "Will".
    if (only && isStopWord(only.text) && asName.isName) senses.push({ places, terms: [key], likeness: 1, ...asName });
    const owner = accident ? undefined : lexicon.owned.get(key);
    if (owner) votes.set(owner, (votes.get(owner) ?? 0) + (lexicon.isPlain(key) ? EVERYDAY_VOTE : 1));
    for (const place of owner ? places : []) jargon.add(place);
    for (const guess of only?.guesses ?? []) {
      const isLonger = only?.whole && only.text === only.typed;
      explore([guess], {
        places,
        likeness: isLonger ? LIKENESS.longerWord : LIKENESS.guess,
        begun: guess.startsWith(only?.typed ?? ''),
        noNameIn: asName.noNameIn,
      });
    }
  }
  const kept = senses.filter(({ places }) => !places.some((place) => naming.has(place)));
  const hasSense = new Set(kept.flatMap(({ places }) => places));
  const asked = words.flatMap(({ text, isStart }, place) =>
    hasSense.has(place) || !(isStopWord(text) || isStart || naming.has(place)) ? place : [],
  );
  const [[game, most] = ['', 0], [, next] = ['', 0]] = [...votes].sort((a, b) => b[1] - a[1]);
  return { senses: kept, asked, jargon, named, owner: most > next ? { game, settles: most - next > 0.5 } : undefined };
}
