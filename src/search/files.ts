// The files that the build hands to the browser, and their forms. docs/search.md says what each is for.

/** How an entry is matched, and where it is shown. A shortcut stands beside the results. A gap is a subject that we lack. */
export type Role = 'ruling' | 'example' | 'card' | 'page' | 'shortcut' | 'gap';

/** Neighbouring entries that are alike. */
export interface Group {
  /** The number of its first entry, and of the first after it. */
  from: number;
  to: number;
  /** Empty for the site's own pages. */
  game: string;
  role: Role;
  /** The terms by which a query may say that it wants this kind of entry: "special", "card". */
  kindTerms: string[];
  /** For each of the `lines` that its entries have, the terms that ask for it. */
  lineTerms?: Record<string, string[]>;
  /** Set where each shares the name of a card, and is meant only where the query has a word of its label too. */
  isPart?: boolean;
}

export interface ListedGame {
  id: string;
  title: string;
  /** The keys of its names. */
  keys: string[];
  /** How its rulings' ids begin. */
  prefixes: string[];
  /** Where its cards are named by plain words: patterns that show one to be a name, with "#" in its place. */
  nameShownBy?: string[];
  coverage?: { covers: string; caution?: string; ask: { title: string; url: string }[] };
}

/** Rules that players cite by number. */
export interface Series {
  /** What goes before a number in a title: "Meta Rule". */
  title: string;
  /** What may go before a number in a query. */
  names: string[];
  game: string;
  /** The page that lists them, and what goes before a number in its anchors. */
  path: string;
  anchor: string;
}

/** How a query shows that a word is one of a game's codes: the labels in capitals that its cards share. */
export interface CodeSyntax {
  /** The codes that are also words, beside the stop words. */
  alsoWords: string[];
  /** Patterns for the query's words, with "#" in the place of the code. */
  shownBy: string[];
}

/** Turns evidence into log odds. Each unit, and then the output, has a bias and then a weight for each of its inputs. */
export interface Model {
  units: number[][];
  output: number[];
  /** The log odds above which a query counts as answered. */
  bar: number;
}

/** The one file that every search needs. */
export interface Contents {
  /** The folder of all the other files. It changes whenever they do. */
  edition: string;
  games: ListedGame[];
  groups: Group[];
  /** The first word of each shard after the first. */
  cuts: string[];
  /** The keys of those phrases that begin with a small word, such as "a cost", each between spaces. */
  phrases: string;
  /** The terms that the most rulings have. They are dear to fetch, and a long query does without them. */
  commonest: string[];
  /** By a side, such as "defense": the rulings whose titles take it. */
  sides: Record<string, number[]>;
  /** Each superseded ruling, its successor, and the terms that only the old one's title has. */
  superseded: [old: number, successor: number, ownTerms: string[]][];
  /** With the entry of each number from 1, or -1 where we lack that rule. */
  series: (Series & { entries: number[] })[];
  codes: CodeSyntax[];
  /** A hexadecimal digit for each entry: its `TRAIT` bits, and its packed count of texts. */
  traits: string;
  sizes: string;
  model: Model;
}

/** Whether a ruling is about a card, and in the bits above that, from 0 to 3, how often others cite it. */
export const TRAIT = { onCard: 1, cited: 2 };

/** Another way to say something: its words with spaces between, how alike it is, and its game unless it holds in all. */
export type Synonym = [words: string, likeness: number, game?: string];

/** A stretch of the alphabet, with the postings of whatever its words may stand for. The whole index has this form too. */
export interface Shard {
  /** Words as they are spelt, for completing one. This and the next two have spaces between. */
  words: string;
  /** The stems of everyday English words, in tiers from the commonest. */
  everyday: string[];
  /** The stems of English words that we lack, and that could be taken for a typo or for half a word. */
  english: string;
  /** By term: the steps between the entries that have it, and each one's use of it. */
  postings: Record<string, [steps: number[], uses: Use[]]>;
  /** By term, and then by each pair of terms that is filed under it: the steps between the entries that have the pair. */
  pairs: Record<string, Record<string, number[]>>;
  /** By term, in tenths: how surely a question with the term is answered by a ruling that has it too. */
  needed: Record<string, number>;
  /** The words of each name that has several, by its key. */
  names: Record<string, string>;
  synonyms: Record<string, Synonym[]>;
  /** The game of each key that only one game uses. */
  owned: Record<string, string>;
}

/** The known words that begin with each letter, the commonest first, with spaces between. */
export type Spellings = Record<string, string>;

/** An entry as a result shows it. */
export interface Shown {
  /** "Special", "Calculator". A ruling has none. */
  kind?: string;
  title: string;
  text: string;
  path: string;
  standing?: string;
  edition?: string;
  marks?: string[];
  /** The code that a card carries. */
  code?: string;
  /** A card's answers to the questions that are asked of all its kind, each with any mark of its own. */
  lines?: Record<string, [text: string, mark?: string]>;
  /** What else a ruling's quote needs. */
  ruling?: { id: string; source: string; date?: string };
}

/** Entries in a row, from the one of this number. */
export interface Shelf {
  from: number;
  entries: Shown[];
}

/**
 * Where an entry uses a term, as one number. From the lowest bits: how many of its texts have it; the parts; its place in
 * the title, and the title's length; the length of the shortest question with it; and a bit for each question. A length
 * is a count of terms.
 */
export type Use = number;
export const PART = { verdict: 16, body: 32, label: 64 };
export const QUESTION_BITS = 6;
export const LONGEST_QUESTION = 7;
export const LONGEST_TITLE = 15;

/** A count of texts in four bits: exact up to 4, and ever coarser up to 61. */
export const packCount = (count: number): number =>
  Math.min(15, count < 5 ? count : Math.round(4 + 2.8 * Math.log2(count / 4)));
const COUNTS = Array.from({ length: 16 }, (_, packed) => (packed < 5 ? packed : 4 * 2 ** ((packed - 4) / 2.8)));
export const unpackCount = (packed: number): number => COUNTS[packed & 15] as number;
/** A body is long and may stray from the point, so it counts as only part of a text. */
export const countOf = (use: Use): number => unpackCount(use) + (use & PART.body ? 0.4 : 0);

/** `place` counts from 1. */
export const inTitle = (place: number, length: number): Use => (place << 7) | (length << 11);
export const titlePlace = (use: Use): number => (use >> 7) & LONGEST_TITLE;
export const titleLength = (use: Use): number => (use >> 11) & LONGEST_TITLE;
export const inQuestionOf = (length: number): Use => length << 15;
export const questionLength = (use: Use): number => (use >> 15) & LONGEST_QUESTION;
export const inQuestion = (place: number): Use => 1 << (18 + (place % QUESTION_BITS));
export const questionsOf = (use: Use): number => use >> 18;
export const isLabel = (use: Use): boolean => (use & PART.label) > 0;

/** A name that this many entries have as one term is not looked for as its words too, unless it is typed so. */
export const USUAL_NAME = 12;

export const SHELF_LENGTH = 4;

/** Each file's path within an edition's folder. */
export const FILES = {
  shard: (number: number): string => `parts/words-${number}.json`,
  spellings: (letter: string): string => `parts/spellings-${letter}.json`,
  shelf: (number: number): string => `parts/entries-${number}.json`,
  index: 'whole/index.json',
  ids: 'whole/ids.json',
  game: (game: string): string => (game ? `games/${game}.json` : 'whole/pages.json'),
};

/** The number of the shard that would hold a key. */
export function shardOf(key: string, cuts: string[]): number {
  const next = cuts.findIndex((cut) => cut > key);
  return next < 0 ? cuts.length : next;
}
