import type { JSX } from 'preact';
import type { ResultProps } from '../../../calculators/definition.ts';
import type { DeckState } from '../deck/link.ts';
import type { DrawResult } from './draw-view.ts';
import { SampleHand } from './SampleHand.tsx';

const MOST_CAUSES = 5;

/** What follows the odds: a sample hand, and the cards behind the duplicates. */
export function Odds({ state, result }: ResultProps<DeckState, DrawResult>): JSX.Element | null {
  const { causes, cardCount } = result;
  const next = causes[MOST_CAUSES];
  if (cardCount === 0) return null;
  return (
    <div class="odds">
      <SampleHand state={state} />
      {causes[0] && (
        <>
          <p class="label">Duplicates a hand, by cause</p>
          <ul class="plain shares" aria-label="Causes of duplicates">
            {causes.slice(0, MOST_CAUSES).map(({ label, copies, discards }) => (
              <li>
                <span>
                  {label} <small>×{copies}</small>
                </span>{' '}
                <progress max={causes[0]?.discards} value={discards} aria-hidden="true" /> <b>{discards.toFixed(2)}</b>
              </li>
            ))}
          </ul>
          {next && (
            <p class="note">
              And {causes.length - MOST_CAUSES} more, at {next.discards.toFixed(2)} or less each.
            </p>
          )}
        </>
      )}
    </div>
  );
}
