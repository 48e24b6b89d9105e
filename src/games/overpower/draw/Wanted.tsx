import { percent } from '@tablejudge/logic/text';
import type { JSX } from 'preact';
import type { FormProps } from '../../../calculators/definition.ts';
import { More } from '../../../calculators/More.tsx';
import type { DeckState } from '../deck/link.ts';
import type { DrawResult } from './draw-view.ts';

/** The cards whose chance of being drawn is asked for. */
export function Wanted({ state: { wanted }, set, result }: FormProps<DeckState, DrawResult>): JSX.Element | null {
  if (!result?.cards[0]) return null;
  const toggle = (key: string): void =>
    set({ wanted: wanted.includes(key) ? wanted.filter((each) => each !== key) : [...wanted, key] });
  return (
    <More label="The chance of certain cards" inUse={!!result.wanted}>
      <div class="chips wanted" role="group" aria-label="Cards to look for">
        {result.cards.map(({ key, label, copies }) => (
          <button type="button" key={key} aria-pressed={wanted.includes(key)} onClick={() => toggle(key)}>
            {label.replace(' Power card', '')} {copies > 1 && <small>×{copies}</small>}
          </button>
        ))}
      </div>
      <p class="chance">
        {result.wanted ? (
          <>
            <span>
              At least one in a first hand: <b>{percent(result.wanted.chance)}</b>
              {result.wanted.labels[1] && (
                <>
                  <br />
                  One of each: <b>{percent(result.wanted.ofEach)}</b>
                </>
              )}
            </span>
            <button type="button" class="quiet" onClick={() => set({ wanted: [] }, 'clearing the chosen cards')}>
              Clear
            </button>
          </>
        ) : (
          <span class="note">Choose any cards, for the chance that a first hand has at least one.</span>
        )}
      </p>
    </More>
  );
}
