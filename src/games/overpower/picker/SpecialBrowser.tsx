import {
  effectOf,
  findSpecials,
  isForAnyone,
  type ListedSpecial,
  siteRoster,
  specialById,
  type SpecialChoice,
  specialChoices,
  type WholeDeck,
} from '@tablejudge/logic/overpower';
import type { JSX } from 'preact';
import { evaluate, type Outcome } from '../../../calculators/evaluate.ts';
import { rosterNote } from '../deck/roster-note.ts';
import { specialDetail } from '../deck/special-detail.ts';
import { CardBrowser, type Offer } from './CardBrowser.tsx';

const WORDS = {
  specials: {
    label: 'Find a Special for the site',
    whenEmpty: 'Choose a Battlesite that lists characters, and their Specials appear here.',
    stranger: 'No Activator of this site can play it.',
  },
  teamSpecials: { label: 'Find a Special for the team', whenEmpty: '', stranger: 'Nobody on the team can play it.' },
};

interface SpecialBrowserProps {
  deck: Outcome<WholeDeck>;
  list: keyof typeof WORDS;
  copiesOf: (special: ListedSpecial) => number;
  onAdd: (special: ListedSpecial) => void;
  /** Called with the typed text, for a card that the list lacks. */
  onCustom?: (name: string) => void;
}

/** The Specials that the site or the team can play. One that would break a rule says why. */
export function SpecialBrowser({ deck, list, copiesOf, onAdd, onCustom }: SpecialBrowserProps): JSX.Element {
  const { label, whenEmpty, stranger } = WORDS[list];
  const outcome = deck.result && evaluate((input) => specialChoices(input, list), deck.result);
  const [mistake] = (outcome ?? deck).errors.values();
  const offerOf = ({ special, breaks, caution }: SpecialChoice): Offer => {
    const copies = copiesOf(special);
    return {
      id: special.id,
      name: special.name,
      detail: specialDetail(special),
      effect: effectOf(special),
      group: special.owner,
      objection: [...breaks, ...(caution ? [caution] : [])].map(({ text }) => text).join(' '),
      copies,
      enough: copies > 0 && breaks.length > 0,
    };
  };
  const choices = (outcome?.result ?? []).toSorted(
    (a, b) => Number(isForAnyone(a.special)) - Number(isForAnyone(b.special)),
  );
  const offers = new Map(choices.map((choice) => [choice.special.id, offerOf(choice)]));
  const search = (text: string): Offer[] => {
    const found = findSpecials(text).map(({ card }) => card);
    const others = found.filter(({ id }) => !offers.has(id));
    return [
      ...found.flatMap(({ id }) => offers.get(id) ?? []),
      ...others.map((special) => ({ ...offerOf({ special, breaks: [] }), objection: mistake ? '' : stranger })),
    ];
  };
  const { format, site } = (outcome?.result && deck.result) ?? {};
  const note = list === 'specials' && format && site ? rosterNote(siteRoster({ format, site })) : '';
  return (
    <CardBrowser
      {...{ label, search, note }}
      offers={[...offers.values()]}
      whenEmpty={mistake ? `First fix this: ${mistake}` : whenEmpty}
      onAdd={(id) => onAdd(specialById(id) as ListedSpecial)}
      foot={(text, clear) =>
        onCustom && (
          <button type="button" class="quiet" onClick={() => (clear(), onCustom(text))}>
            Add a custom Special
          </button>
        )
      }
    />
  );
}
