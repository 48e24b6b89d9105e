// Loaded on demand: what adds a card of any kind to a hand.
import { allOtherCards, effectOf, findCharacters, findSpecials, nameSlug } from '@tablejudge/logic/overpower';
import type { JSX } from 'preact';
import { countOf } from '../../deck/Copies.tsx';
import { cardKey, withCopy } from '../../deck/deck-state.ts';
import type { DeckProps, DeckState } from '../../deck/link.ts';
import { slotOf } from '../../deck/slots.ts';
import { specialDetail } from '../../deck/special-detail.ts';
import { CardBrowser, type Offer } from '../../picker/CardBrowser.tsx';
import { CARD_TYPES, LEVELS } from '../../power-types.ts';
import { setOf } from '../../set-of.ts';
import { AddBasicCards } from '../deck/AddBasicCards.tsx';

type HandOffer = Offer & { added: () => Partial<DeckState> };

/** For "energy 5" or "5e". */
function powerCards(text: string, { basicCards }: DeckState): HandOffer[] {
  const words = nameSlug(text).replace(/power|card|level|-/g, '');
  const level = LEVELS.find((each) => words.match(/\d+/g)?.join() === `${each}`);
  if (!level) return [];
  const types = CARD_TYPES.filter((type) => type.toLowerCase().startsWith(words.replace(/\d/, '')));
  return types.map((type) => {
    const added = (): Partial<DeckState> => ({
      basicCards: withCopy(basicCards, { kind: 'power', type, level, name: '' }),
    });
    const copies = countOf(
      basicCards.filter((row) => row.kind === 'power' && row.type === type && row.level === level),
    );
    return { id: type + level, name: `${type} ${level}`, detail: 'Power card', copies, added };
  });
}

function namedCards(text: string, { teamSpecials, activators, otherCards }: DeckState): HandOffer[] {
  const held = (rows: { key: string; copies: number }[], id: string): number =>
    countOf(rows.filter(({ key }) => key === cardKey(id)));
  const found = [
    ...findCharacters(text).map(({ card: { id, name }, match }) => ({
      match,
      id,
      name,
      detail: `Activator · ${setOf(id)}`,
      copies: countOf(activators.filter(({ slot }) => slot.card === id)),
      added: () => ({ activators: withCopy(activators, { slot: slotOf(id) }) }),
    })),
    ...findSpecials(text).map(({ card, match }) => ({
      match,
      id: card.id,
      name: card.name,
      detail: specialDetail(card),
      effect: effectOf(card),
      copies: held(teamSpecials, card.id),
      added: () => ({ teamSpecials: withCopy(teamSpecials, { key: cardKey(card.id), typed: [] }) }),
    })),
    ...allOtherCards()
      .filter(({ name }) => nameSlug(text) && nameSlug(name).includes(nameSlug(text)))
      .map(({ id, name, kind }) => ({
        match: 'part',
        id,
        name,
        detail: kind,
        copies: held(otherCards, id),
        added: () => ({ otherCards: withCopy(otherCards, { key: cardKey(id) }) }),
      })),
  ];
  const sure = found.filter(({ match }) => match !== 'near');
  return sure[0] ? sure : found;
}

export function AddToHand({ state, set }: DeckProps): JSX.Element {
  return (
    <>
      <AddBasicCards {...{ state, set }} />
      <CardBrowser
        label="Find a Special, an Activator or an Event by its name"
        offers={[]}
        search={(text) => {
          const power = powerCards(text, state);
          return power[0] ? power : namedCards(text, state);
        }}
        onAdd={(_, offer) => set((offer as HandOffer).added())}
      />
    </>
  );
}
