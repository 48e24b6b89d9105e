import { counted } from '@tablejudge/logic/text';
import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { FrameContext } from '../../../../calculators/context.ts';
import type { FormProps } from '../../../../calculators/definition.ts';
import type { DeckState } from '../../deck/link.ts';
import { MoreOnDemand } from '../../deck/MoreOnDemand.tsx';
import { deckView } from '../../deck/view.tsx';
import type { DrawResult } from '../../draw/draw-view.ts';
import { Odds } from '../../draw/Odds.tsx';
import { Wanted } from '../../draw/Wanted.tsx';

function Form({ state, set, result }: FormProps<DeckState, DrawResult>): JSX.Element {
  const { errors } = useContext(FrameContext);
  return (
    <>
      <MoreOnDemand
        label={`Change or paste the deck${result ? ` (${counted(result.cardCount, 'card')})` : ''}`}
        unfold={errors.size > 0 || result?.cardCount === 0}
        from={() => import('../deck/Form.tsx')}
      >
        {(deck) => <deck.Form {...{ state, set }} />}
      </MoreOnDemand>
      <Wanted {...{ state, set, result }} />
    </>
  );
}

export const definition = deckView('draw', Form, Odds);
