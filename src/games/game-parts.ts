import type { Card } from '../card-pages/card.ts';
import type { DescribedLink } from '../components/chrome/links.ts';
import type { OfferedByGame } from '../reference/model.ts';
import type { NumberedRules, Syntax } from '../search/entry.ts';
import type { Candidate } from '../share/nearest-pages.ts';

/** A page that the not-found page may suggest. Its `id` is the last part of its path, unless it gives another. */
export type OwnPage = DescribedLink & Partial<Pick<Candidate, 'id' | 'onlyWith'>>;

/** What a game's `parts.ts` may add to the site, beside its calculators and figures. */
export interface GameParts {
  /** Its own pages, which Home, the menu, /tools/ and the game's page list under "Look up". */
  lookUps: DescribedLink[];
  /** Its card pages and their parts: see docs/cards.md. */
  cards?: () => Card[];
  /** Files under /api/<game>/ beside its cards', by name. */
  tables?: Record<string, () => object[]>;
  /** Places on its own pages that content may link, beside its cards. */
  anchors?: string[];
  checkOwnFiles?: OfferedByGame['checkOwnFiles'];
  /** What a broken address may have meant, beside its rulings, chapters, tools, look-ups and cards. */
  suggestions?: () => OwnPage[];
  syntax?: Syntax;
  /** Its rules that players cite by number. */
  numberedRules?: () => NumberedRules[];
}
