// Tells when a plain word is meant as a code or as a card's name.
import { isLabel, titleLength } from '../files.ts';
import { stem } from '../text/stem.ts';
import { isStopWord } from '../text/words.ts';
import type { Lexicon } from './lexicon.ts';
import type { Library } from './library.ts';
import type { QueryWord } from './read-words.ts';

/** Whether a code's letters are more often short for something else, as "KO" and "HB" are. */
function isAbbreviation(letters: string, lexicon: Lexicon): boolean {
  const written = lexicon.holdersOf(letters).size;
  const coded = [...lexicon.holdersOf(letters.toUpperCase()).values()].filter(isLabel).length;
  return written === 0 ? lexicon.synonyms.has(letters) : written > 2 * coded + 4;
}

function shows(patterns: string[], words: QueryWord[], place: number): boolean {
  const query = words.map((word, at) => (at === place ? '#' : word.text)).join(' ');
  return patterns.some((pattern) => RegExp(pattern).test(query));
}

const BEFORE_A_WORD = /^(an?|my|your|his|her|their|our|i|you|we|they|in|for|no|any|not|dont|never|same|per|one)$/;

export interface Naming {
  /** Whether a card of this name is likely to be meant. Missing where there is none. */
  isName?: boolean;
  /** The games in which it is a card's name, but where the query shows it to be a word: "change my mind". */
  noNameIn?: string[];
}

/** What a word is, where some card has it for its whole name. */
export function nameAt(words: QueryWord[], place: number, library: Library): Naming {
  const { lexicon, contents } = library;
  const { text = '', capitalised } = words[place] ?? {};
  const holders = [...lexicon.holdersOf(stem(text))].map(([number, use]) => ({ ...library.groupOf(number), use }));
  const named = holders.filter(({ role, use }) => role === 'card' && titleLength(use) === 1);
  if (named.length === 0) return {};
  if (capitalised) return { isName: true };
  const isPlain = isStopWord(text) || lexicon.isPlain(stem(text));
  const games = contents.games.filter(({ id }) => named.some(({ game }) => game === id));
  const unshown = games.filter(({ nameShownBy = [] }) => !shows(nameShownBy, words, place)).map(({ id }) => id);
  // A word that the rulings often use in its own sense is not likely to be the card: "reserve".
  const rulings = holders.filter(({ role }) => role === 'ruling');
  const isRare = rulings.length <= 6 + 4 * rulings.filter(({ use }) => isLabel(use)).length;
  const isWord = isStopWord(text) || (isPlain && BEFORE_A_WORD.test(words[place - 1]?.text ?? ''));
  return { isName: isRare && (!isPlain || unshown.length < games.length), noNameIn: isWord ? unshown : [] };
}

/** The code that the word at this place stands for. One that is also a word counts only where the query shows it. */
export function codeAt(words: QueryWord[], place: number, { lexicon, contents }: Library): string | undefined {
  const { text = '', capitals } = words[place] ?? {};
  const letters = capitals ? text.replace(/^(..+)s$/, '$1') : text;
  const code = letters.toUpperCase();
  if (!/^[a-z]+$/.test(letters) || !lexicon.isIndexed(code)) return undefined;
  const isWord = isStopWord(letters) || contents.codes.some(({ alsoWords }) => alsoWords.includes(letters));
  const isShown = contents.codes.some(({ shownBy }) => shows(shownBy, words, place));
  return isShown || (!isAbbreviation(letters, lexicon) && (capitals || !isWord)) ? code : undefined;
}
