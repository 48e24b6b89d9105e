// What the views point out about a pasted list, and about the other format.
import type { DeckCheck } from '@tablejudge/logic/overpower';
import { counted } from '@tablejudge/logic/text';
import type { JSX } from 'preact';
import type { FormProps, ResultProps } from '../../../calculators/definition.ts';
import { Cited } from '../../../calculators/Steps.tsx';
import { type DeckProps, type DeckState, FORMAT_NAMES, type Slot } from './link.ts';
import { Printings } from './Printings.tsx';
import type { ViewResult } from './result.ts';
import { slotOf } from './slots.ts';

/** The deck with an assumed printing settled: kept, or changed wherever it stands. */
function withPrinting(state: DeckState, assumed: string, chosen: string): Partial<DeckState> {
  const settle = (slot: Slot): Slot =>
    slot.card === assumed && chosen !== assumed && !slot.facts[0] ? slotOf(chosen) : slot;
  return {
    frontLine: state.frontLine.map(settle),
    reserve: state.reserve.map(settle),
    activators: state.activators.map((row) => ({ ...row, slot: settle(row.slot) })),
    assumed: state.assumed.filter((card) => card !== assumed),
  };
}

/** Under a character whose printing was assumed, the others that it may be. */
export function Assumed({
  state,
  set,
  result,
  slot,
}: FormProps<DeckState, ViewResult> & { slot: Slot }): JSX.Element | null {
  const assumed = !slot.facts[0] && result?.assumed.find(({ card }) => card === slot.card);
  if (!assumed) return null;
  return (
    <div class="assumed">
      <small>Printing assumed. Tap yours:</small>
      <Printings {...assumed} onChoose={(id) => set(withPrinting(state, slot.card, id), 'the choice of printing')} />
    </div>
  );
}

/** The lines that were left out and whatever else was assumed, until the reader has seen to them. */
export function ListNotices({ state: { skipped, listNotes }, set }: DeckProps): JSX.Element {
  return (
    <>
      {skipped > 0 && (
        <p class="offer">
          <span>{counted(skipped, 'line')} of the pasted list left out. Add any cards that are missing.</span>
          <button type="button" onClick={() => set({ skipped: 0 }, 'No card is missing')}>
            No card is missing
          </button>
        </p>
      )}
      {listNotes.length > 0 && (
        <div class="assumed list-notes" role="group" aria-label="Assumed from the pasted list">
          <strong>From the pasted list, we assumed</strong>
          {listNotes.map((note) => (
            <p>{note}</p>
          ))}
          <button type="button" onClick={() => set({ listNotes: [] }, 'That is right')}>
            That is right
          </button>
        </div>
      )}
    </>
  );
}

export function OtherFormat({
  result,
  set,
}: ResultProps<DeckState, Pick<DeckCheck, 'otherFormat'>>): JSX.Element | null {
  const { format, differs, problems } = result.otherFormat;
  if (!differs) return null;
  return (
    <p class="offer">
      <span>
        {problems[0] ? 'Not legal' : 'No problem'} in the {FORMAT_NAMES[format]} format.{' '}
        {problems[0] && <Cited {...problems[0]} />}
      </span>
      <button
        aria-label={`Switch to the ${FORMAT_NAMES[format]} format`}
        onClick={() => set({ format }, 'the change of format')}
      >
        Switch
      </button>
    </p>
  );
}
