import { duplicateKeepers, type WholeDeck } from '@tablejudge/logic/overpower';
import { slotsOf } from '../../deck/deck-state.ts';
import { stateFrom } from '../../deck/state-from.ts';
import type { HandState } from './link.ts';

/** A hand as the form holds it. Of its team and Home Base, only those that keep duplicates matter. */
export function handFrom(hand: WholeDeck): HandState {
  const deck = stateFrom(hand);
  const { format, basicCards, teamSpecials, activators, otherCards } = deck;
  const present = [...slotsOf(deck).map(({ card }) => card), deck.homeBase];
  const abilities = duplicateKeepers().flatMap(({ id }) => (present.includes(id) ? id : []));
  return { format, abilities, basicCards, teamSpecials, activators, otherCards };
}
