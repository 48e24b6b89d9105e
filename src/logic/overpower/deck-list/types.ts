import type { Working } from '../../working.ts';
import type { Battlesite, Character, Format, LocationId, Special, Team } from '../types.ts';

/** A team and its Battlesite. Any part may be empty. It is a `Team`, so `checkTeam` takes it as it is. */
export interface Deck extends Team {
  title?: string;
  site?: LocationId;
  specials: Special[];
  /** One entry for each Activator card. */
  activators: Character[];
  anyCharacterSpecials?: boolean;
}

/** What `parseDeckList` needs to know besides the text. */
export interface DeckListOptions {
  /** The format of a list that names none. New England by default. */
  format?: Format;
  /** The `id` of the chosen answer, under the `key` of each question or unused line. */
  answers?: Record<string, string>;
}

/** One thing that a line may mean. */
export interface Choice {
  id: string;
  label: string;
}

/** A line that could mean several cards. It stays out of the deck until it has an answer. */
export interface DeckListQuestion {
  key: string;
  /** The numbers of the lines that the answer settles, counted from 1. */
  lines: number[];
  ask: string;
  choices: Choice[];
  /** The `id` of the choice that `answers` gave. */
  answer?: string;
}

/** A line, or one entry of a line, that is not in the deck. */
export interface UnusedLine {
  line: number;
  text: string;
  /** `unreadable` is a line to mend. `not-checked` is a part of a deck that no check needs, such as Power cards. */
  kind: 'unreadable' | 'not-checked';
  reason: string;
  /** The nearest names, of which `answers` may choose one under `key`. */
  nearest: Choice[];
  key?: string;
}

/** The deck that a list holds, and what the list leaves in doubt. */
export interface ParsedDeckList extends Working {
  deck: Deck;
  /** The input for `checkBattlesite`, or null if the list names no Battlesite. */
  battlesite: Battlesite | null;
  /** Every question, answered or not. */
  questions: DeckListQuestion[];
  unused: UnusedLine[];
  /** Every question has its answer, and no line is unreadable. */
  complete: boolean;
}
