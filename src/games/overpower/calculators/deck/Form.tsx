import { allMissions, locationById } from '@tablejudge/logic/overpower';
import { counted } from '@tablejudge/logic/text';
import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { FormProps } from '../../../../calculators/definition.ts';
import { Select, TextField } from '../../../../calculators/fields.tsx';
import { DeckListTools } from '../../deck-list/DeckListTools.tsx';
import { Activators } from '../../deck/Activators.tsx';
import { FindBattlesite, FindCharacter } from '../../deck/builders.tsx';
import { countOf } from '../../deck/Copies.tsx';
import { FormatChoice } from '../../deck/format.tsx';
import { lazy } from '../../deck/lazy.ts';
import type { DeckState } from '../../deck/link.ts';
import { AnyCharacterTick, SiteSelect } from '../../deck/SiteFields.tsx';
import { TeamSection } from '../../deck/TeamSection.tsx';
import { CardLines } from './CardLines.tsx';
import type { DeckResult } from './result.ts';

const MISSIONS = [['', 'None'] as const, ...allMissions().map(({ id, name }) => [id, name] as const)];

/** A part of the deck, which folds to a line. */
function Part({
  title,
  summary,
  children,
}: {
  title: string;
  summary?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <details class="part" open>
      <summary>
        <strong>{title}</strong> <span>{summary}</span>
      </summary>
      <div class="inputs">{children}</div>
    </details>
  );
}

export function Form({ state, set, result }: FormProps<DeckState, DeckResult>): JSX.Element {
  const { logic } = lazy;
  const { site, specials, activators } = state;
  const problems = result?.problems;
  // Until the tables are in, the example's answer is all that names its cards.
  const built = useRef(result?.names).current;
  const lines = { state, set, problems, names: result?.names ?? logic?.namesOf(state) ?? built ?? {} };
  const named = result?.namesAnyCharacter ?? !!(logic && state.teamSpecials.some(logic.isAnyCharacter));
  return (
    <>
      <DeckListTools {...{ state, set }} />
      {logic && <logic.ListNotices {...{ state, set }} />}
      <FormatChoice state={state} set={set} />
      <Part title="Team" summary={result && `${result.total} points`}>
        <TeamSection {...{ state, set, result }} priced={result} />
        <FindCharacter {...{ state, set }} />
      </Part>
      <Part title="Battlesite" summary={locationById(site)?.name ?? 'None'}>
        <SiteSelect {...{ state, set }} none="None" ruledOut={(result ?? logic?.siteChoices(state))?.ruledOut} />
        <FindBattlesite {...{ state, set }} />
        {(site || specials[0] || activators[0]) && (
          <>
            <CardLines {...lines} list="specials" />
            <Activators {...{ state, set, result }} />
          </>
        )}
      </Part>
      <Part
        title="Draw pile"
        summary={result && counted(result.cardCount, 'card') + (countOf(activators) ? ', with Activators' : '')}
      >
        <CardLines
          {...lines}
          list="teamSpecials"
          // A link may hold both the tick and the cards, and the tick must not outlast them.
          set={(changes, action) => set(named ? { ...changes, anyCharacterSpecials: false } : changes, action)}
        />
        <AnyCharacterTick
          {...{ state, set, named }}
          label={`It has Any-Character Specials${named ? ', listed above' : ''}`}
        />
        <CardLines {...lines} list="basicCards" />
        <Select
          label="Mission set"
          field="mission"
          options={MISSIONS}
          value={state.mission}
          onChange={(mission) => set({ mission })}
        />
        <CardLines {...lines} list="otherCards" />
      </Part>
      <TextField
        label="Deck name, for the sheet and the quote"
        value={state.title}
        onChange={(title) => set({ title })}
      />
    </>
  );
}
