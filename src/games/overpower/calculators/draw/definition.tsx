import type { JSX } from 'preact';
import type { FormProps } from '../../../../calculators/definition.ts';
import { DeckListTools } from '../../deck-list/DeckListTools.tsx';
import { teamNames } from '../../deck/deck-state.ts';
import { lazy } from '../../deck/lazy.ts';
import type { DeckState } from '../../deck/link.ts';
import { deckView } from '../../deck/view.tsx';
import type { DrawResult } from '../../draw/draw-view.ts';
import { Odds } from '../../draw/Odds.tsx';
import { PowerChart } from '../../draw/PowerChart.tsx';
import { Wanted } from '../../draw/Wanted.tsx';

function Form({ state, set, result }: FormProps<DeckState, DrawResult>): JSX.Element {
  const name = state.title.trim() || teamNames(state);
  return (
    <>
      <DeckListTools {...{ state, set }} />
      {lazy.logic && <lazy.logic.ListNotices {...{ state, set }} />}
      <p class="note">
        {name && `${name}. `}
        {result && `Cards in the draw pile: ${result.cardCount}. `}To change them one by one, go to the whole deck.
      </p>
      {result && <PowerChart {...result.power} />}
      <Wanted {...{ state, set, result }} />
    </>
  );
}

export const definition = deckView('draw', Form, Odds);
