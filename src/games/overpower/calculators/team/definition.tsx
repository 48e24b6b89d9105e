import type { JSX } from 'preact';
import type { FormProps } from '../../../../calculators/definition.ts';
import { FindCharacter } from '../../deck/builders.tsx';
import { FormatChoice } from '../../deck/format.tsx';
import { lazy } from '../../deck/lazy.ts';
import type { DeckState } from '../../deck/link.ts';
import { TeamSection } from '../../deck/TeamSection.tsx';
import { deckView } from '../../deck/view.tsx';
import type { TeamResult } from './check.ts';
import { Choices } from './Choices.tsx';

function Form({ state, set, result }: FormProps<DeckState, TeamResult>): JSX.Element {
  return (
    <>
      {lazy.logic && <lazy.logic.ListNotices {...{ state, set }} />}
      <FormatChoice {...{ state, set }} />
      <TeamSection {...{ state, set, result }} priced={result} />
      <FindCharacter {...{ state, set }} unfold />
    </>
  );
}

export const definition = deckView('team', Form, Choices);
