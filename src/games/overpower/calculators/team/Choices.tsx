import { locationById } from '@tablejudge/logic/overpower';
import type { JSX } from 'preact';
import type { ResultProps } from '../../../../calculators/definition.ts';
import { slotsOf } from '../../deck/deck-state.ts';
import { otherFormat } from '../../deck/format.tsx';
import { type DeckState, FORMAT_NAMES, type Slot } from '../../deck/link.ts';
import type { TeamResult } from './check.ts';

/** The same team with another reserve or another Home Base, each one tap away. */
export function Choices({ state, set, result }: ResultProps<DeckState, TeamResult>): JSX.Element {
  const slots = slotsOf(state);
  const reserves = [...result.reserves];
  const differ = reserves.some(({ cheapest }) => !cheapest);
  const bench = (index: number): void =>
    set({ frontLine: slots.with(index, slots.at(-1) as Slot).slice(0, -1), reserve: slots.slice(index, index + 1) });
  // The list keeps its order when the reserve changes, so that the button stays under the thumb.
  reserves.sort((a, b) => a.total - b.total || (a.label < b.label ? -1 : 1));
  return (
    <div>
      {result.legal && !result.legalInOtherFormat && (
        <p>Not legal in the {FORMAT_NAMES[otherFormat(state.format)]} format.</p>
      )}
      {reserves.length > 0 && (
        <div role="group" aria-label="Team cost, by who is in reserve">
          <p class="label">Team cost, by who is in reserve</p>
          <div class="picks">
            {reserves.map(({ index, label, total, cheapest, withinLimit }) => {
              const present = index === state.frontLine.length;
              const marks = [
                differ && cheapest && 'Cheapest',
                !withinLimit && 'Over the limit',
                present && 'In reserve now',
              ];
              return (
                <button class="card-button" aria-pressed={present} onClick={() => bench(index)}>
                  <span>
                    {label} <small>{marks.filter(Boolean).join(' · ')}</small>
                  </span>{' '}
                  <b>{total}</b>
                </button>
              );
            })}
          </div>
        </div>
      )}
      {slots.length > 0 && (
        <div role="group" aria-label="Home Bases that this team may use">
          <p class="label">Home Bases that this team may use</p>
          <div class="chips">
            {result.homeBases.map(({ id, liftsLimit }) => (
              <button key={id} aria-pressed={id === state.homeBase} onClick={() => set({ homeBase: id })}>
                {locationById(id)?.name} {liftsLimit && <small>no limit</small>}
              </button>
            ))}
          </div>
          {result.homeBases.length === 0 && (
            <p class="note">
              None yet: no location lists them all, and an Any-Team location takes them only within the point limit.
            </p>
          )}
        </div>
      )}
    </div>
  );
}
