import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Choice } from '../../../../calculators/fields.tsx';
import { countOf } from '../../deck/Copies.tsx';
import { withCopy } from '../../deck/deck-state.ts';
import type { BasicRow, DeckProps } from '../../deck/link.ts';
import { same } from '../../deck/slots.ts';
import { CARD_TYPES, LEVELS } from '../../power-types.ts';
import { PowerCardGrid } from './PowerCardGrid.tsx';
import { basicLine } from './wording.ts';

const KINDS = [
  ['power', 'Power'],
  ['universe', 'Universe'],
  ['training', 'Training'],
  ['teamwork', 'Teamwork'],
  ['ally', 'Ally'],
] as const;

const TYPES = [['', 'Not given'] as const, ...CARD_TYPES.map((type) => [type, type] as const)];

/** A tap for each copy. Only a Power card's type and level bear on a building rule, so the other kinds may go without. */
export function AddBasicCards({ state, set }: DeckProps): JSX.Element {
  const { basicCards } = state;
  const [kind, setKind] = useState<BasicRow['kind']>('power');
  const [type, setType] = useState<BasicRow['type']>('');
  const button = (label: string | number, level: number): JSX.Element => {
    const card = { kind, type, level, name: '' };
    const copies = countOf(basicCards.filter((row) => same({ ...row, copies: undefined }, card)));
    return (
      <button type="button" onClick={() => set({ basicCards: withCopy(basicCards, card) })}>
        <span class="unseen">Add {basicLine({ ...card, copies })[0]}</span>
        <span aria-hidden="true">{label}</span> {copies > 0 && <b>×{copies}</b>}
      </button>
    );
  };
  return (
    <div class="card-browser">
      <Choice label="Kind" options={KINDS} value={kind} onChange={setKind} />
      {kind === 'power' ? (
        <PowerCardGrid {...{ state, set }} />
      ) : (
        <>
          <Choice label="Type" options={TYPES} value={type} onChange={setType} />
          <fieldset class="field">
            <legend>Level: tap once for each copy</legend>
            <div class="levels">{LEVELS.map((level) => button(level, level))}</div>
          </fieldset>
          {button('Add one with no level', 0)}
        </>
      )}
    </div>
  );
}
