import { type HandCard, MAX_HAND } from '@tablejudge/logic/overpower';
import { counted } from '@tablejudge/logic/text';
import type { JSX } from 'preact';
import type { FormProps } from '../../../../calculators/definition.ts';
import { Tick } from '../../../../calculators/fields.tsx';
import { Remove } from '../../../../calculators/List.tsx';
import { countOf } from '../../deck/Copies.tsx';
import { FormatChoice } from '../../deck/format.tsx';
import { MoreOnDemand } from '../../deck/MoreOnDemand.tsx';
import { HandCards } from '../../draw/HandCards.tsx';
import { asDeck, type HandState } from './link.ts';
import type { HandResult } from './logic.ts';

/** The logic takes basic cards by the row, and the others by the copy. */
function without(state: HandState, { list, index }: HandCard): Partial<HandState> {
  const rows: { copies: number }[] = state[list];
  const place = list === 'basicCards' ? index : rows.findIndex((_, at) => countOf(rows.slice(0, at + 1)) > index);
  return {
    [list]: rows.flatMap((row, at) => (at !== place ? row : row.copies > 1 ? { ...row, copies: row.copies - 1 } : [])),
  };
}

const sizeOf = (hand: HandState): number =>
  countOf([...hand.basicCards, ...hand.teamSpecials, ...hand.activators, ...hand.otherCards]);

export function Form({ state, set, result }: FormProps<HandState, HandResult>): JSX.Element {
  const count = sizeOf(state);
  // A hand past the limit would have no list to take its cards from.
  const add: typeof set = (changes) =>
    void (sizeOf({ ...state, ...changes }) <= Math.max(count, MAX_HAND) && set(changes));
  const others = (id: string): string[] => state.abilities.filter((each) => each !== id);
  return (
    <>
      <MoreOnDemand label="Add cards" unfold={count === 0} from={() => import('./AddToHand.tsx')}>
        {({ AddToHand }) => <AddToHand state={asDeck(state)} set={add} />}
      </MoreOnDemand>
      <fieldset class="field">
        <legend>
          The hand: {counted(count, 'card')}
          {count === MAX_HAND && ', which is the limit here'}
        </legend>
        <HandCards
          cards={result?.cards ?? []}
          after={(card) => (
            <Remove name={card.label} remove={() => set(without(state, card), `removing ${card.label}`)} />
          )}
        />
      </fieldset>
      {result?.abilities.map(({ id, name, text }) => (
        <Tick
          key={id}
          label={
            <span>
              The player has {name}. <small>{text}</small>
            </span>
          }
          value={state.abilities.includes(id)}
          onChange={(isOn) => set({ abilities: isOn ? [...others(id), id] : others(id) })}
        />
      ))}
      {result?.formatMatters && <FormatChoice state={asDeck(state)} set={set} />}
    </>
  );
}
