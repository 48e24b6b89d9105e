import type { CodeSyntax, ListedGame, Role, Series, Shown } from './files.ts';

/** Something other than a ruling that search can find: a card, a code, a page, a calculator, a term. */
export interface SearchEntry extends Omit<Shown, 'ruling' | 'code'> {
  kind: string;
  /** Empty for the site's own pages. */
  game: string;
  role: Exclude<Role, 'ruling' | 'example' | 'gap'>;
  /** What a query must match. */
  name: string;
  aliases?: string[];
  /** What a query may add to the name, but that does not find it alone: a card's owner. */
  context?: string;
  /** The same for every entry of its kind: "card", "cost". */
  kindWords?: string;
  /** The same too: for each of its `lines`, the words that ask for it. */
  lineWords?: Record<string, string>;
  /** Whether it shares the name of a card, and is meant only where the query has a word of its `context` too. */
  isPart?: boolean;
  /** The code, in capitals, that it carries. It is the code's own entry if its name is the same. */
  code?: string;
  /** What rulings call it in their `cards` field. */
  ids?: string[];
  /** Whether its name is a word of its game, so that a query with the name is about that game. */
  settlesGame?: boolean;
  /** With these it may answer a question as a ruling does. The first counts as a verdict, and the second as a body. */
  gist?: string;
  prose?: string;
}

/** With the id of each number's ruling from 1, or nothing where we lack that rule. */
export type NumberedRules = Series & { rulings: (string | undefined)[] };

/** How a query shows that a plain word is one of a game's codes, or the name of one of its cards. */
export type Syntax = Pick<ListedGame, 'nameShownBy'> & { codes?: CodeSyntax };
