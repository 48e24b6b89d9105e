import { locationById, startingHomeBase } from '@tablejudge/logic/overpower';
import type { Definition, Result } from '../../../calculators/definition.ts';
import { saving } from '../../../calculators/saved/saving.tsx';
import { fieldsFrom, teamNames } from './deck-state.ts';
import { inChosenFormat } from './format.tsx';
import { lazy } from './lazy.ts';
import { deckLink, type DeckShape, type DeckState, EMPTY_DECK, type ViewName } from './link.ts';
import type * as logic from './logic.ts';
import type { ViewResult } from './result.ts';
import { ViewLinks } from './ViewLinks.tsx';

type Worded = Result & Pick<ViewResult, 'headline' | 'sentence'>;
type View<Name extends ViewName> = Definition<DeckShape, ReturnType<(typeof logic)[Name]> & Worded>;

const suggestName = (state: DeckState): string => teamNames(state) || (locationById(state.site)?.name ?? '');

/** A view of the one deck. It brings a form and a picture; its check is the export of that name in `logic.ts`. */
export function deckView<Name extends ViewName>(
  name: Name,
  Form: View<Name>['Form'],
  Picture: View<Name>['Picture'],
): View<Name> {
  return {
    ...deckLink,
    name,
    lazy,
    calculate: (state, read) => lazy.need()[name](state, read) as ReturnType<View<Name>['calculate']>,
    headline: ({ headline }) => headline,
    sentence: ({ sentence }) => sentence,
    empty: ({ format }) => ({ ...EMPTY_DECK, format, homeBase: startingHomeBase(format) ?? '' }),
    saving: saving({ one: 'deck', many: 'decks', nameField: 'title', suggestName }, inChosenFormat),
    Form: (props) => (
      <ViewLinks view={name} state={props.state}>
        <Form {...props} />
      </ViewLinks>
    ),
    Picture,
    Mend: ({ problem, set }) => {
      const { mend } = problem as ViewResult['warnings'][number];
      return mend ? (
        <p class="offer">
          <span>{mend.text}</span>
          <button
            class="primary"
            aria-label={`Fix it: ${mend.text}`}
            onClick={() => set(fieldsFrom(mend.set, lazy.logic?.otherCardKey), 'the fix')}
          >
            Fix it
          </button>
        </p>
      ) : null;
    },
  };
}
