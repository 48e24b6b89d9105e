import type { JSX } from 'preact';
import type { ResultProps } from '../../../calculators/definition.ts';
import type { DeckState } from '../deck/link.ts';
import type { DrawResult } from './draw-view.ts';
import { PowerChart } from './PowerChart.tsx';
import { SampleHand } from './SampleHand.tsx';

const MOST_CAUSES = 5;

/** What follows the odds: a sample hand, the cards behind the duplicates, and the Power cards. */
export function Odds({ state, result }: ResultProps<DeckState, DrawResult>): JSX.Element | null {
  const { causes, cardCount, power } = result;
  if (cardCount === 0) return null;
  return (
    <div class="odds">
      <SampleHand state={state} />
      {causes[0] && (
        <>
          <p class="label">Most discards a hand</p>
          <ul class="plain shares" aria-label="Most discards a hand">
            {causes.slice(0, MOST_CAUSES).map(({ label, copies, discards }) => (
              <li>
                <span>
                  {label} <small>×{copies}</small>
                </span>{' '}
                <progress max={causes[0]?.discards} value={discards} aria-hidden="true" /> <b>{discards.toFixed(2)}</b>
              </li>
            ))}
          </ul>
        </>
      )}
      <PowerChart {...power} />
    </div>
  );
}
