// Exact odds for a first hand.
import { InputError } from '../../input-error.ts';
import { requireList, requireText } from '../../require.ts';
import { counted, listed, percent } from '../../text/phrases.ts';
import { ourStep, step, type Step, type Working } from '../../working.ts';
import { copiesOf } from '../deck/draw-pile.ts';
import { USUAL_SIZE } from '../deck/finished.ts';
import { resolveDeck } from '../deck/resolve-deck.ts';
import type { WholeDeck } from '../deck/types.ts';
import { grouped } from '../grouped.ts';
import { MAX_DECK_ENTRIES } from '../limits.ts';
import { handSizeOf, looseCards, type PileList, pileOf, setsIn } from './duplicates.ts';
import { type PowerCards, powerCardsOf } from './power-cards.ts';

export interface DrawOdds extends Working {
  cardCount: number;
  handSize: number;
  /** The mean number of duplicates in a first hand. */
  discards: number;
  /** The chance of none, from 0 to 1. */
  noDuplicates: number;
  /** Each set of cards that can duplicate each other, with its share of `discards`, the largest first. */
  causes: { label: string; copies: number; discards: number }[];
  /** The different cards of the draw pile. `wanted` takes their keys. */
  cards: { key: string; label: string; copies: number; list: PileList }[];
  /** If any cards are wanted: the `chance` of at least one of them, and that of at least one `ofEach`. */
  wanted?: { labels: string[]; copies: number; chance: number; ofEach: number };
  power: PowerCards;
  unchecked: Step[];
}

/** The ways to choose some of so many. */
function ways(all: number, some: number): number {
  let count = some > all ? 0 : 1;
  for (let taken = 0; taken < some && count > 0; taken++) count = (count * (all - taken)) / (taken + 1);
  return count;
}

const upTo = (most: number): number[] => Array.from({ length: most + 1 }, (_, each) => each);
const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

/** The hands of this size that hold from `least` to `kept` of each set, and any of the pile's other cards. */
function handsWith(sets: { copies: number; least?: number; kept?: number }[], size: number, pile: number): number {
  const bySize = sets.reduce(
    (hands, { copies, least = 0, kept = size }) =>
      upTo(size).map((total) => {
        const allowed = upTo(Math.min(total, kept)).slice(least);
        return sum(allowed.map((own) => ways(copies, own) * (hands[total - own] ?? 0)));
      }),
    upTo(size).map((total) => ways(pile - sum(sets.map(({ copies }) => copies)), total)),
  );
  return bySize[size] ?? 0;
}

const LEFT_OUT = [
  ourStep(
    'Left out: two different Specials, Universe cards or Tactics may also be duplicates, by a rule that we lack.',
    'op-duplicates-by-card-type',
  ),
  ourStep('Left out: unusable cards, which are Placed or discarded too.', 'op-unusable-cards'),
  ourStep('Left out: the card that replaces an Event, and any other that an ability draws.', 'op-event-when-drawn'),
];

/** `wanted` are keys of the result's `cards`. The deck need not be legal. */
export function drawOdds(input: WholeDeck, { wanted = [] }: { wanted?: string[] } = {}): DrawOdds {
  const deck = resolveDeck(input);
  const pile = pileOf(deck);
  const cardCount = copiesOf(pile);
  const [drawn, why] = handSizeOf(deck);
  const handSize = Math.min(drawn, cardCount);
  const hands = ways(cardCount, handSize);
  const chanceOf = (copies: number, own: number): number =>
    (ways(copies, own) * ways(cardCount - copies, handSize - own)) / hands;

  const sets = setsIn(pile).map(({ likeness, entries }) => {
    const copies = copiesOf(entries);
    const discards = sum(upTo(handSize).map((own) => Math.max(0, own - likeness.kept) * chanceOf(copies, own)));
    return { ...likeness, copies, discards };
  });
  const causes = sets.filter(({ discards }) => discards > 0).sort((a, b) => b.discards - a.discards);
  const discards = sum(causes.map((cause) => cause.discards));
  const noDuplicates = causes.length === 0 ? 1 : handsWith(sets, handSize, cardCount) / hands;

  const cards = [...grouped(pile, ({ key }) => key)].map(([key, same]) => {
    const { label, list } = same[0] as (typeof pile)[number];
    return { key, label, copies: copiesOf(same), list };
  });
  requireList(wanted, 'wanted', 'The wanted cards', 4 * MAX_DECK_ENTRIES).forEach((key, index) => {
    if (cards.some((card) => card.key === requireText(key, `wanted[${index}]`, "A card's key"))) return;
    throw new InputError(`wanted[${index}]`, `No card of the draw pile has the key "${String(key).slice(0, 40)}".`);
  });
  const chosen = cards.filter(({ key }) => wanted.includes(key));
  const hit = {
    labels: chosen.map(({ label }) => label),
    copies: copiesOf(chosen),
    chance: 1 - chanceOf(copiesOf(chosen), 0),
    ofEach:
      handsWith(
        chosen.map(({ copies }) => ({ copies, least: 1 })),
        handSize,
        cardCount,
      ) / hands,
  };

  const among = `${counted(hit.copies, 'card')} of ${cardCount}`;
  const steps = [
    { ...why, text: `${why.text} The draw pile has ${cardCount}${deck.activators[0] ? ', Activators included' : ''}.` },
    ...[...grouped(causes, ({ rule }) => rule.text).values()].map((same) => {
      const { rule } = same[0] as (typeof causes)[number];
      const shares = same.map(({ label, copies, discards }) => `${discards.toFixed(2)} from ${label} (${copies})`);
      return { ...rule, text: `${rule.text} Discards a hand: ${listed(shares)}.` };
    }),
    ...sets.filter(({ copies, kept, discards }) => copies > 1 && kept > 1 && discards === 0).map(({ rule }) => rule),
    ourStep(
      `Over all possible hands, that is ${discards.toFixed(2)} discards, and ${percent(noDuplicates)} have none.`,
      'op-duplicates',
    ),
    ...(chosen[0]
      ? [
          step(
            `${listed(hit.labels, 'or')}: ${among}, so ${percent(hit.chance)} of hands have one or more.`,
            'op-hand-size',
          ),
        ]
      : []),
  ];
  const isShort = cardCount > 0 && cardCount < USUAL_SIZE;
  const short = `These odds are for the ${counted(cardCount, 'card')} entered, and a deck usually has ${USUAL_SIZE}.`;
  return {
    cardCount,
    handSize,
    discards,
    noDuplicates,
    causes: causes.map(({ label, copies, discards }) => ({ label, copies, discards })),
    cards,
    ...(chosen[0] && { wanted: hit }),
    power: powerCardsOf(deck),
    steps,
    warnings: [...(isShort ? [step(short, 'op-deck-size')] : []), ...LEFT_OUT.map((each) => ({ ...each }))],
    unchecked: looseCards(pile, cardCount),
  };
}
