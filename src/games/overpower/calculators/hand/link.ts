import type { LinkFormat, StateOf } from '../../../../share/link-shape.ts';
import { deckLink, type DeckState, EMPTY_DECK } from '../../deck/link.ts';

const { format, basicCards, teamSpecials, activators, otherCards } = deckLink.shape.fields;

/** `abilities` are the ids of the player's characters and Home Base that keep duplicates. */
const shape = {
  fields: { format, abilities: { list: 'text' }, basicCards, teamSpecials, activators, otherCards },
} as const;

export type HandShape = typeof shape;
export type HandState = StateOf<HandShape>;

export const handLink: LinkFormat<HandShape> = { name: 'hand', shape };

export const NO_CARDS = { abilities: [], basicCards: [], teamSpecials: [], activators: [], otherCards: [] };

/** A hand is entered and read as a deck's draw pile is. */
export const asDeck = (hand: HandState): DeckState => ({ ...EMPTY_DECK, ...hand });
