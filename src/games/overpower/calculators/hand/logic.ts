// Loaded lazily, with the card tables.
import {
  abilityOf,
  characterById,
  checkHand,
  duplicateKeepers,
  type HandCheck,
  locationById,
} from '@tablejudge/logic/overpower';
import type { NumberReader } from '../../../../calculators/typed-number.ts';
import { deckOf } from '../../deck/to-logic.ts';
import { setOf } from '../../set-of.ts';
import { asDeck, type HandState } from './link.ts';

export interface HandResult extends HandCheck {
  /** The abilities that are on, or that would change the answer. */
  abilities: { id: string; name: string; text: string }[];
  formatMatters: boolean;
}

const nameOf = (id: string): string => locationById(id)?.name ?? `${characterById(id)?.name} (${setOf(id)})`;

export function checkHandView(state: HandState, read: NumberReader): HandResult {
  const hand = deckOf(asDeck(state), read);
  const keepers = duplicateKeepers().map(({ id }) => id);
  function check(ids: string[], format = state.format): HandCheck {
    const own = keepers.filter((id) => ids.includes(id));
    return checkHand({ ...hand, format, frontLine: own.filter(characterById), homeBase: own.find(locationById) });
  }
  const result = check(state.abilities);
  const differs = ({ discards }: HandCheck): boolean => discards !== result.discards;
  const offered = keepers.filter((id) => state.abilities.includes(id) || differs(check([...state.abilities, id])));
  return {
    ...result,
    abilities: offered.map((id) => ({ id, name: nameOf(id), text: abilityOf(id) ?? '' })),
    formatMatters: differs(check(state.abilities, state.format === 'official' ? 'new-england' : 'official')),
  };
}
