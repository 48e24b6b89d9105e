/** The most Specials that a Battlesite check takes. */
export const MAX_SPECIALS = 60;

/** The most Activators that a Battlesite check takes: enough that too many is a problem to report, not bad input. */
export const MAX_ACTIVATORS = 120;

/** The most characters that either check takes as a front line or a team. */
export const MAX_CHARACTERS = 20;

/** How many characters a team has in each position. */
export const PLACES = { frontLine: 3, reserve: 1 } as const;
