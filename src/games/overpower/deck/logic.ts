// Loaded lazily: all that the views ask of the logic package, and the parts of their forms that no example has.
export { checkBattlesiteView as battlesite } from '../calculators/battlesite/check.ts';
export { checkDeckView as deck, namesOf } from '../calculators/deck/check.ts';
export { checkTeamView as team } from '../calculators/team/check.ts';
export { drawView as draw, sampleHand } from '../draw/draw-view.ts';
export { otherCardKey, specialByKey } from './card-by-key.ts';
export { fill, siteChoices, teamHints } from './choices.ts';
export { editSpecial } from './edit-special.ts';
export { Assumed, ListNotices, OtherFormat } from './notices.tsx';
export { isAnyCharacter } from './to-logic.ts';
