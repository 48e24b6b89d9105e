// Events, Aspects, Artifacts and Tactics. Each is an anchor on the page of its kind, or of its Mission set.
import { locationById, missionById, type OtherCard, otherEffectOf } from '@tablejudge/logic/overpower';
import type { Card, CardKind } from '../../../card-pages/card.ts';
import { otherCardsPath } from './addresses.ts';
import { dataFile, KIND, MARKS, present } from './common.ts';
import { RESTATED } from './wording.ts';

export const OTHER_KINDS: OtherCard['kind'][] = ['Event', 'Aspect', 'Artifact', 'Tactic'];

export const OTHER_CARD_LIST = {
  path: otherCardsPath('Event'),
  title: 'Events and other cards',
  summary: 'What each Event, Aspect, Artifact and Double Shot does.',
};

const kinds = new Map<string, CardKind>(
  OTHER_KINDS.map((kind) => [kind, { ...KIND, search: { kind, kindWords: 'effect OPD one per deck' } }]),
);

/** The Mission set or Home Base that a card goes with. */
export function goesWith({ kind, belongsTo }: OtherCard): string | undefined {
  if (belongsTo === 'any') return kind === 'Event' ? 'Any Mission' : 'Any Home Base';
  return belongsTo && (kind === 'Event' ? missionById(belongsTo) : locationById(belongsTo))?.name;
}

/** The page that a card is on. */
export const pageOf = ({ kind, belongsTo }: OtherCard): string =>
  otherCardsPath(kind) + (kind === 'Event' ? `${belongsTo}/` : '');

export function otherCard(card: OtherCard): Card {
  const { id, name, kind, onePerDeck, doubt } = card;
  const effect = otherEffectOf(id) ?? '';
  const title = `${name} (${present(kind, goesWith(card), onePerDeck && 'One Per Deck').join(', ')})`;
  return {
    kind: kinds.get(kind) as CardKind,
    id,
    name,
    title,
    file: dataFile('other-cards'),
    path: `${pageOf(card)}#${id}`,
    describe: () => ({
      text: present(effect, doubt && `Doubt: ${doubt}`).join(' '),
      marks: [RESTATED],
      search: {
        context: goesWith(card),
        text: effect,
        gist: effect,
        marks: present(MARKS.restated, doubt && MARKS.doubt),
      },
      record: { ...card, effect },
    }),
  };
}
