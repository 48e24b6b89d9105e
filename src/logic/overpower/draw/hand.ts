// One hand: dealing it, and finding its duplicates. A hand is given as a deck whose draw pile is just those cards.
import { InputError } from '../../input-error.ts';
import { requireWhole } from '../../require.ts';
import { ourStep, type Step, type Working } from '../../working.ts';
import { copiesOf } from '../deck/draw-pile.ts';
import { resolveDeck } from '../deck/resolve-deck.ts';
import type { WholeDeck } from '../deck/types.ts';
import { MAX_HAND } from '../limits.ts';
import { handSizeOf, looseCards, type PileEntry, type PileList, pileOf, setsIn } from './duplicates.ts';

export interface HandCard {
  label: string;
  detail?: string;
  /** Where it is in the input. */
  list: PileList;
  index: number;
  /** Why it goes, if it is one too many. Which of the duplicates goes is the player's choice. */
  discard?: Step;
}

export interface HandCheck extends Working {
  /** One for each copy, with duplicates side by side. */
  cards: HandCard[];
  discards: number;
  unchecked: Step[];
}

const copies = (entries: PileEntry[]): PileEntry[] =>
  entries.flatMap((entry) => Array<PileEntry>(entry.copies).fill(entry));

/** The kind within which the rule that we lack might make two different cards duplicates. */
function kindOf({ list, likeness, key }: PileEntry): string | undefined {
  if (list === 'teamSpecials') return 'Specials';
  const isSettled = list === 'activators' || likeness?.key === 'events' || key.startsWith('basic power');
  return isSettled ? undefined : 'Universe, Tactic or other cards';
}

export function checkHand(hand: WholeDeck): HandCheck {
  const deck = resolveDeck(hand);
  const pile = pileOf(deck);
  const [drawn, why] = handSizeOf(deck);
  const count = copiesOf(pile);
  if (count > MAX_HAND)
    throw new InputError('hand', `A hand here takes at most ${MAX_HAND} cards, and this has ${count}.`);
  const sets = setsIn(pile);
  const cards = [...sets, { likeness: undefined, entries: pile.filter(({ likeness }) => !likeness) }].flatMap(
    ({ likeness, entries }) =>
      copies(entries).map(({ label, detail, list, index }, place): HandCard => ({
        label,
        ...(detail && { detail }),
        list,
        index,
        ...(likeness && place >= likeness.kept && { discard: likeness.rule }),
      })),
  );
  const steps = sets.flatMap(({ likeness: { rule, kept, label }, entries }) => {
    const held = copiesOf(entries);
    const outcome = held > kept ? `keep any ${kept}, and discard ${held - kept}` : 'all may stay';
    return held > 1 ? { ...rule, text: `${rule.text} ${label}: the hand has ${held}, so ${outcome}.` } : [];
  });
  const kinds = sets.flatMap(({ entries }) => kindOf(entries[0] as PileEntry) ?? []);
  const unsettled = [...new Set(kinds.filter((kind, place) => kinds.indexOf(kind) < place))].map((kind) => {
    const different = kinds.filter((each) => each === kind).length;
    return ourStep(
      `The hand has ${different} different ${kind}. We lack the rule on when those are duplicates.`,
      'op-duplicates-by-card-type',
    );
  });
  return {
    cards,
    discards: cards.filter(({ discard }) => discard).length,
    steps,
    unchecked: [...looseCards(pile, count), ...unsettled],
    warnings: [
      ...(count > drawn
        ? [{ ...why, text: `${why.text} This has ${count}, so check that a card let it draw more.` }]
        : []),
      ourStep(
        'Left out: a card in hand also goes if it duplicates a usable Placed card.',
        'op-duplicate-of-placed-card',
      ),
      ourStep('Left out: unusable cards, which are Placed or discarded too.', 'op-unusable-cards'),
    ],
  };
}

/** Numbers from 0 up to 1: a counter, stirred by MurmurHash3's last step. */
function numbersFrom(seed: number): () => number {
  let counter = seed;
  return () => {
    let bits = (counter = (counter + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

/** A first hand, with the deck's team and Home Base. One seed always deals the same. */
export function dealHand(input: WholeDeck, seed: number): WholeDeck {
  const deck = resolveDeck(input);
  const next = numbersFrom(requireWhole(seed, 'seed', 'The seed', 0, 2 ** 32 - 1));
  const pile = copies(pileOf(deck));
  const dealt = Array.from({ length: handSizeOf(deck)[0] }, () =>
    pile.splice(Math.floor(next() * pile.length), 1),
  ).flat();
  const from = <Card>(list: PileList, cards: Card[] = []): Card[] =>
    dealt.flatMap((entry) => (entry.list === list ? [cards[entry.index] as Card] : []));
  const { format, frontLine, reserve, homeBase } = input;
  return {
    format,
    frontLine,
    ...(reserve && { reserve }),
    ...(homeBase && { homeBase }),
    teamSpecials: from('teamSpecials', input.teamSpecials),
    activators: from('activators', input.activators),
    otherCards: from('otherCards', input.otherCards),
    basicCards: from('basicCards', input.basicCards).map((card) => ({ ...card, copies: 1 })),
  };
}
