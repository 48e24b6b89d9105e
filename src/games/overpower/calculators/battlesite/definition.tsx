import { locationById } from '@tablejudge/logic/overpower';
import type { JSX } from 'preact';
import type { FormProps } from '../../../../calculators/definition.ts';
import { Activators } from '../../deck/Activators.tsx';
import { FindBattlesite } from '../../deck/builders.tsx';
import { teamNames } from '../../deck/deck-state.ts';
import { FormatChoice } from '../../deck/format.tsx';
import { lazy } from '../../deck/lazy.ts';
import { type DeckState, FORMAT_NAMES } from '../../deck/link.ts';
import { MoreOnDemand } from '../../deck/MoreOnDemand.tsx';
import { AnyCharacterTick, SiteSelect } from '../../deck/SiteFields.tsx';
import { deckView } from '../../deck/view.tsx';
import type { BattlesiteResult } from './check.ts';
import { Pairing } from './Pairing.tsx';
import { Specials } from './Specials.tsx';

function Form({ state, set, result }: FormProps<DeckState, BattlesiteResult>): JSX.Element {
  const { logic } = lazy;
  const choices = result?.choices ?? logic?.siteChoices(state);
  const mistaken = (choices && !choices.ruledOut) || (!!state.homeBase && !locationById(state.homeBase));
  const named = !!logic && state.teamSpecials.some(logic.isAnyCharacter);
  return (
    <>
      {logic && <logic.ListNotices {...{ state, set }} />}
      <MoreOnDemand
        label={`Team (${FORMAT_NAMES[state.format]}): ${teamNames(state) || 'not entered'}`}
        unfold={mistaken}
        from={() => import('../../deck/TeamSection.tsx')}
      >
        {({ TeamSection }) => (
          <>
            <FormatChoice {...{ state, set }} />
            <TeamSection {...{ state, set, result }} />
          </>
        )}
      </MoreOnDemand>
      <SiteSelect {...{ state, set }} none="Choose a location" ruledOut={choices?.ruledOut} />
      {choices?.shared[0] && (
        <p class="note">This team rules out {choices.shared.map((id) => locationById(id)?.name).join('; ')}.</p>
      )}
      <FindBattlesite {...{ state, set }} />
      <Specials {...{ state, set }} problems={result?.problems} owners={choices?.owners} note={choices?.note} />
      <Activators {...{ state, set, result }} />
      <AnyCharacterTick
        {...{ state, set, named }}
        label={`The deck has Any-Character Specials${named ? ' in its draw pile' : ''}`}
      />
    </>
  );
}

export const definition = deckView('battlesite', Form, Pairing);
