// The content as the rest of the site sees it: each file's own fields, and where the file stands.
import type { z } from 'astro/zod';
import type {
  aidSchema,
  chapterSchema,
  gameSchema,
  rulingSchema,
  Source,
  termSchema,
  Topics,
  Vocabulary,
} from './schema.ts';

interface Filed {
  id: string;
  /** The path under the content folder. */
  file: string;
}

interface InGame extends Filed {
  game: string;
}

export type GameFile = z.infer<typeof gameSchema> & Filed;
export type ChapterFile = z.infer<typeof chapterSchema> & InGame & { body: string };
export type RulingFile = z.infer<typeof rulingSchema> & InGame & { body: string };
export type Term = z.infer<typeof termSchema> & InGame;
export type Aid = z.infer<typeof aidSchema> & InGame;

/** Every file that was read, before any is checked against another. */
export interface ContentFiles {
  /** The content folder. */
  root: string;
  games: GameFile[];
  chapters: ChapterFile[];
  rulings: RulingFile[];
  terms: Term[];
  aids: Aid[];
  /** By game. The one that is for every game is under "". */
  vocabularies: Map<string, { words: Vocabulary; unanswered: Topics }>;
  /** By game: more ways to ask for each ruling and card, by its id. */
  asked: Map<string, { file: string; asked: Topics }>;
}

/** What the games' code adds to the site, for content to use and link. */
export interface Offered {
  /** By name. */
  calculators: string[];
  /** Paths, some with an anchor. */
  pages: string[];
  /** By game. A game that is not here has no cards and no files of its own. */
  games?: Record<string, OfferedByGame>;
}

export interface OfferedByGame {
  /** What a ruling may name, and in which of its fields. */
  cards: { field: string; id: string }[];
  /** Checks the files in the game's folder that only its code reads, and gives their prose for its links to be checked. */
  checkOwnFiles?: (root: string, game: GameFile) => { faults: Fault[]; prose: { file: string; text: string }[] };
}

/** Something wrong in a content file, with how to mend it. */
export interface Fault {
  file: string;
  line?: number;
  message: string;
}

/** A fault within one file. */
export type ValidationError = Omit<Fault, 'file'>;

export type Ruling = RulingFile & {
  /** The chapter's id. */
  chapter: string;
  /** Its chapter's number, and its place there: "2.3". */
  number: string;
  /** Its own date and edition, or else its source's; failing both, the edition is its game's. */
  date?: string;
  edition?: string;
  origin: Source;
  /** What must be said wherever the ruling goes, the gravest first. */
  marks: string[];
  /** The ids of the rulings that link to this one, in reading order. */
  citedBy: string[];
};

export type Chapter = ChapterFile & {
  /** From 1, through all of its game's parts. */
  number: number;
  rulings: Ruling[];
  /** The id of its part, unless it is one of the game's main chapters. */
  part?: string;
};
export type Game = Omit<GameFile, 'chapters'> & {
  /** The main ones, and then each part's. */
  chapters: Chapter[];
  rulings: Ruling[];
  terms: Term[];
  aids: Aid[];
  vocabulary: Vocabulary;
  unanswered: Topics;
  asked: Topics;
};

/** The whole reference, checked, with everything in reading order. */
export interface Reference {
  games: Game[];
  rulings: Map<string, Ruling>;
  /** Everyday words that search knows for every game. */
  vocabulary: Vocabulary;
  /** What no game has a ruling on, with the ways to ask about it. */
  unanswered: Topics;
}
