// What the build hands to the browser beside Pagefind's index. It is fetched whole, so its form is terse.

import type { Standing } from '../reference/schema.ts';

/** What many rulings have in common. */
export interface Facts {
  game: string;
  standing: Standing;
  source: string;
  marks: string[];
  /** Set on a worked example. */
  example?: boolean;
}

/** `facts` is a place in the catalogue's list of them. */
export type ListedRuling = [id: string, title: string, verdict: string, facts: number];

export interface ListedGame {
  id: string;
  title: string;
  aliases: string[];
}

export interface Catalogue {
  /** A word that only the index of the same build holds. */
  edition: string;
  /** The files under /pagefind/ that every search needs. */
  firstFiles?: string[];
  games: ListedGame[];
  facts: Facts[];
  /** In the order of the index's records. */
  rulings: ListedRuling[];
  /** Pairs of a superseded ruling's id and its successor's. */
  successors: [string, string][];
  /** Pairs of a former id and the present one. */
  formerIds: [string, string][];
  /** A word for each indexed term that no title or verdict has, with spaces between. */
  words: string;
  /** Lines of `phrase=spelling,spelling=other word,other word`, by game. Those under "" are for every game. */
  vocabulary: Record<string, string[]>;
  /** The names of the shortcuts, by kind and then by game. */
  shortcuts: Record<ShortcutKind, Record<string, string[]>>;
}

export type ShortcutKind = 'Calculator' | "Judge's aid" | 'Card' | 'Term';

/** Something that is not a ruling, and is offered beside the results. */
export interface Shortcut {
  kind: ShortcutKind;
  game: string;
  /** What a query must match. The printings of a card share one. */
  name: string;
  title: string;
  text: string;
  path: string;
}

/** Shortcuts are spread over this many small files, and a search fetches only those that it shows. */
export const SHELVES = 89;

export const shelfOf = (name: string): number =>
  [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 65521, 0) % SHELVES;

export const shelfPath = (shelf: number): string => `/search/shortcuts/${shelf}.json`;
