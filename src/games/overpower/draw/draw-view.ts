// Loaded lazily: the odds of the deck's first hand, and a sample of one.
import { checkHand, dealHand, type DrawOdds, drawOdds, type HandCheck } from '@tablejudge/logic/overpower';
import { counted, listed, percent } from '@tablejudge/logic/text';
import type { NumberReader } from '../../../calculators/typed-number.ts';
import { linkPath } from '../../../share/link-code.ts';
import { handLink } from '../calculators/hand/link.ts';
import { handFrom } from '../calculators/hand/state-from.ts';
import { cardKey, teamNames } from '../deck/deck-state.ts';
import type { DeckState } from '../deck/link.ts';
import type { ViewResult } from '../deck/result.ts';
import { deckOf } from '../deck/to-logic.ts';
import { assumedIn, assumedNote, skippedNote } from '../deck/verdict.ts';

/** Each of its `cards` has the short key that the state holds. */
export type DrawResult = DrawOdds & Pick<ViewResult, 'headline' | 'sentence'>;

const NO_CARDS = {
  text: 'No cards to draw yet',
  detail: "Enter the deck's draw pile, or paste a list.",
  tone: 'unsure',
} as const;
const MOST_NAMED = 3;
const LEFT_OUT =
  "Left out: unusable cards, an Event's replacement, and different cards that a rule we lack may count as duplicates.";

export function drawView(state: DeckState, read: NumberReader): DrawResult {
  const deck = deckOf(state, read);
  const plain = drawOdds(deck);
  // A wanted card that has left the deck is wanted again if it comes back.
  const wanted = plain.cards.flatMap(({ key }) => (state.wanted.includes(cardKey(key)) ? key : []));
  const odds = wanted[0] ? drawOdds(deck, { wanted }) : plain;
  const { cardCount, handSize, discards, noDuplicates, unchecked } = odds;

  const mean = `${discards.toFixed(discards > 0 && discards < 0.1 ? 2 : 1)} duplicates`;
  const chanceOf = (names: string): string =>
    odds.wanted ? ` Chance of ${names}: ${percent(odds.wanted.chance)}.` : '';
  const labels = odds.wanted?.labels ?? [];
  const all = listed(labels, 'or');
  const loose = unchecked[0] ? ' Some cards are too loosely entered to count, so there may be more.' : '';
  const asides = loose + assumedNote(assumedIn(deck, state)) + skippedNote(state);
  const none = `Chance of none: ${percent(noDuplicates)}.`;
  const worst = odds.causes.flatMap((cause) => (cause.discards === odds.causes[0]?.discards ? cause.label : []));
  const mostly = worst[0] && worst.length <= MOST_NAMED ? `, most of all ${listed(worst)}` : '';
  const ofEach = odds.wanted && labels[1] ? ` Of one of each: ${percent(odds.wanted.ofEach)}.` : '';
  const whose = state.title.trim() || (teamNames(state) ? `the deck of ${teamNames(state)}` : 'this deck');
  return {
    ...odds,
    cards: odds.cards.map((card) => ({ ...card, key: cardKey(card.key) })),
    headline:
      cardCount === 0
        ? NO_CARDS
        : {
            text: `${mean} a hand, on average`,
            detail: none + chanceOf(labels[1] ? `any of the ${labels.length} chosen` : all) + asides,
            tone: unchecked[0] || state.skipped ? 'unsure' : undefined,
          },
    sentence: `A first hand of ${handSize} from ${whose} (${counted(cardCount, 'card')}) has ${mean} on average${mostly}. ${none}${chanceOf(`at least one ${all}`)}${ofEach}${asides} ${LEFT_OUT}`,
  };
}

/** With the path that opens it in the hand check. */
export function sampleHand(state: DeckState, read: NumberReader, seed: number): HandCheck & { path: string } {
  const hand = dealHand(deckOf(state, read), seed);
  return { ...checkHand(hand), path: linkPath(handLink, handFrom(hand)) };
}
