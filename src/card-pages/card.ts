// What a game says of its cards. All else in this folder is derived from it: see docs/cards.md.
import type { DescribedLink, LinkGroup, PageLink } from '../components/chrome/links.ts';
import type { Ruling } from '../reference/model.ts';
import type { SearchEntry } from '../search/entry.ts';

/** What cards of one kind have in common. */
export interface CardKind {
  game: string;
  /** Whose facts these are, as a quote says it. */
  credit: string;
  /** For cards with a page each. `summary` is for the not-found page, and `sourceNote` may hold Markdown links. */
  page?: { list: DescribedLink; summary: string; sourceNote: string; standing?: string };
  /** For cards that search finds. */
  search?: Pick<SearchEntry, 'kind' | 'kindWords' | 'lineWords' | 'isPart' | 'settlesGame'>;
  /** The name of their file under /api/<game>/. */
  table?: string;
  /** For those that a ruling names in one of its game's `rulingFields`, and not in `cards`. */
  field?: { name: string; linksFrom: (ruling: Ruling) => LinkGroup };
}

/** A page, or at an anchor a part of one. Its `title` is the text of a link to it. */
export interface Card extends PageLink {
  kind: CardKind;
  /** What a ruling calls it. */
  id: string;
  /** The data file that holds its facts, from the project's root, for "Edit this". */
  file?: string;
  /** What search matches and a part's heading says, if not its title. */
  name?: string;
  /** Only this may read the content, which is checked against the fields above. */
  describe: () => Description;
}

export interface Description {
  /** A page's heading and a quote's, if not the card's title. */
  title?: string;
  /** True when read alone: it is quoted, unfurled and shown in search. */
  text: string;
  marks?: string[];
  /** Further names, and whatever else should differ in search. */
  search?: Partial<SearchEntry>;
  suggestion?: { title: string; onlyWith: string };
  /** Its JSON, which gains `rulings` and `url`. Fields may be added, and never changed or removed. */
  record?: Record<string, unknown>;
}
