/** The most Specials that a Battlesite check takes. */
export const MAX_SPECIALS = 60;

/** The most Activators that a Battlesite check takes: enough that too many is a problem to report, not bad input. */
export const MAX_ACTIVATORS = 120;

/** The most entries in each list of a deck's draw pile, and the most copies in one entry. */
export const MAX_DECK_ENTRIES = 200;

/** The most characters that a check takes as a team, the reserve included. */
export const MAX_CHARACTERS = 20;

/** How many characters a team has in each position. */
export const PLACES = { frontLine: 3, reserve: 1 } as const;

/** The most cards in a hand that is checked for duplicates. */
export const MAX_HAND = 20;

/** The most Specials that a search for a Battlesite may want at once. */
export const MAX_WANTS = 15;
