import { checkHand, dealHand, drawOdds, parseDeckList } from '@tablejudge/logic/overpower';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';

const TEAM = { format: 'official', frontLine: ['brood-iq', 'marrow-cl', 'magneto-iq'], reserve: 'deadpool-iq' };
const power = (type, level, copies = 1) => ({ kind: 'power', type, level, copies });
const times = (count, card) => Array(count).fill(card);

/** Each card, with the set that it belongs to by the rulings and the cards' abilities, and how many of that set may stay. */
const CARDS = [
  ['basicCards', power('Energy', 8), 'eights', 1],
  ['basicCards', power('Strength', 8), 'eights', 1],
  ['basicCards', power('MultiPower', 3), 'threes', 1],
  ['basicCards', power('Any-Power', 3), 'threes', 1],
  ['basicCards', { kind: 'teamwork', type: 'Energy', level: 8, copies: 1 }, 'teamwork', 1],
  ['basicCards', { kind: 'universe', copies: 1 }, 'unknown', 99],
  ['teamSpecials', 'magneto-repel-object', 'repel', 1],
  ['teamSpecials', { owner: 'Magneto', name: 'repel object' }, 'repel', 1],
  ['teamSpecials', 'magneto-gravity-alteration', 'gravity', 1],
  ['teamSpecials', 'brood-brood-spawn', 'spawn', 99],
  ['teamSpecials', 'marrow-bone-snap', 'snap', 2],
  ['activators', 'storm-iq', 'storm', 1],
  ['activators', 'storm-neutralized-xm', 'storm', 1],
  ['activators', 'vision-iq', 'vision', 1],
  ['otherCards', 'fatal-attractions-a-call-to-arms', 'events', 1],
  ['otherCards', 'age-of-apocalypse-infinite-army-scatters', 'events', 1],
];

function deckOf(cards) {
  const deck = { ...TEAM, basicCards: [], teamSpecials: [], activators: [], otherCards: [] };
  for (const [list, card] of cards) deck[list].push(card);
  return deck;
}

function discardsIn(hand) {
  const held = {};
  return hand.filter(([, , set, kept]) => (held[set] = (held[set] ?? 0) + 1) > kept).length;
}

function* handsOf(cards, size) {
  if (size === 0) yield [];
  else
    for (let first = 0; first <= cards.length - size; first++)
      for (const rest of handsOf(cards.slice(first + 1), size - 1)) yield [cards[first], ...rest];
}

const mean = (numbers) => numbers.reduce((sum, each) => sum + each, 0) / numbers.length;
const piles = (most) => fc.array(fc.constantFrom(...CARDS), { minLength: 1, maxLength: most, size: 'max' });

test('the odds are those of counting every possible hand', () => {
  const agrees = fc.property(piles(14), (pile) => {
    const hands = [...handsOf(pile, Math.min(8, pile.length))];
    const deck = deckOf(pile);
    const wanted = drawOdds(deck).cards.flatMap(({ key, list }) => (list === 'activators' ? key : []));
    const odds = drawOdds(deck, { wanted });
    expect(odds.discards).toBeCloseTo(mean(hands.map(discardsIn)), 10);
    expect(odds.noDuplicates).toBeCloseTo(mean(hands.map((hand) => Number(discardsIn(hand) === 0))), 10);
    expect(odds.wanted?.chance ?? 0).toBeCloseTo(
      mean(hands.map((hand) => Number(hand.some(([list]) => list === 'activators')))),
      10,
    );
    const activators = pile.filter(([list]) => list === 'activators');
    const hasEach = (hand) => Number(activators.every((card) => hand.includes(card)));
    expect(odds.wanted?.ofEach ?? 1).toBeCloseTo(mean(hands.map(hasEach)), 10);
  });
  return fc.assert(agrees, { numRuns: 60 });
});

test('a hand has the discards that a plain count finds', () => {
  return fc.assert(
    fc.property(piles(12), (hand) => void expect(checkHand(deckOf(hand)).discards).toBe(discardsIn(hand))),
  );
});

const FULL = CARDS.flatMap((card, place) => times(1 + (place % 6), card));

test('a full deck has the odds of a seeded simulation', () => {
  let seed = 7;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const counts = Array.from({ length: 40_000 }, () => {
    const pile = [...FULL];
    return discardsIn(Array.from({ length: 8 }, () => pile.splice(Math.floor(random() * pile.length), 1)[0]));
  });
  const { discards, noDuplicates, cardCount } = drawOdds(deckOf(FULL));
  expect(cardCount).toBe(52);
  // Four standard errors.
  expect(Math.abs(discards - mean(counts))).toBeLessThan(0.02);
  expect(Math.abs(noDuplicates - mean(counts.map((count) => Number(count === 0))))).toBeLessThan(0.007);
});

test('dealt hands have eight cards, repeat with their seed, and average what the odds say', () => {
  const deck = deckOf(FULL);
  const hands = Array.from({ length: 1500 }, (_, seed) => checkHand(dealHand(deck, seed)));
  expect(new Set(hands.map(({ cards }) => cards.length))).toEqual(new Set([8]));
  expect(dealHand(deck, 5)).toEqual(dealHand(deck, 5));
  expect(Math.abs(mean(hands.map(({ discards }) => discards)) - drawOdds(deck).discards)).toBeLessThan(0.1);
});

const singles = (count) =>
  Array.from({ length: count }, (_, place) => ({ kind: 'ally', name: `Ally ${place}`, copies: 1 }));

test('one pair in 51 cards is drawn together in 8 × 7 of 51 × 50 hands, and one of it in the rest but 43 × 42', () => {
  const deck = { ...TEAM, teamSpecials: times(2, 'magneto-repel-object'), basicCards: singles(49) };
  const odds = drawOdds(deck, { wanted: ['special magneto-repel-object'] });
  expect(odds.discards).toBeCloseTo(56 / 2550, 12);
  expect(odds.noDuplicates).toBeCloseTo(1 - 56 / 2550, 12);
  expect(odds.wanted.chance).toBeCloseTo(1 - (43 * 42) / 2550, 12);
  expect(odds.causes).toEqual([{ label: 'Repel Object', copies: 2, discards: odds.discards }]);
  // Onslaught's Citadel draws seven, and the Specials under a site are never drawn.
  expect(drawOdds({ ...deck, homeBase: 'onslaughts-citadel' }).discards).toBeCloseTo(42 / 2550, 12);
  expect(drawOdds({ ...deck, site: 'wakanda', specials: ['storm-flight'] }).cardCount).toBe(51);
});

const cited = (hand) =>
  checkHand({ format: 'official', frontLine: [], ...hand }).cards.flatMap(({ discard }) => discard?.ruling ?? []);

test.each([
  [{ basicCards: [power('Energy', 8), power('Strength', 8)] }, ['op-duplicate-power-cards']],
  [{ activators: ['storm-iq', 'storm-neutralized-xm'] }, ['op-activator-duplicates']],
  [{ otherCards: [CARDS[14][1], CARDS[15][1]] }, ['op-two-events-in-hand']],
  [{ teamSpecials: times(2, 'brood-brood-spawn') }, ['op-duplicates-by-card-type']],
  [{ teamSpecials: times(3, 'marrow-bone-snap'), frontLine: ['marrow-cl'] }, ['op-inherent-ability']],
  [{ teamSpecials: ['any-character-flight', 'any-hero-guardian-angel'] }, ['op-duplicates']],
  [{ homeBase: 'the-vault', basicCards: [power('Energy', 2), power('Strength', 2)] }, []],
  [
    { homeBase: 'the-vault', basicCards: [power('Energy', 2, 2), power('Strength', 3), power('Energy', 3)] },
    ['op-inherent-ability', 'op-duplicate-power-cards'],
  ],
])('the hand %j has discards by %j', (hand, rulings) => expect(cited(hand)).toEqual(rulings));

test('what cannot be told is named, and never passed in silence', () => {
  const loose = drawOdds({ ...TEAM, basicCards: [{ kind: 'power', type: 'Energy', copies: 9 }] });
  expect([loose.discards, loose.power.loose]).toEqual([0, 9]);
  expect(loose.unchecked[0].text).toContain('"Energy Power card"');
  expect(loose.warnings.map(({ ruling }) => ruling)).toEqual([
    'op-deck-size',
    'op-duplicates-by-card-type',
    'op-unusable-cards',
    'op-event-when-drawn',
  ]);
  const two = checkHand({ ...TEAM, teamSpecials: ['magneto-repel-object', 'magneto-gravity-alteration'] });
  expect(two.unchecked.map(({ text }) => text)).toEqual([expect.stringContaining('2 different Specials')]);
});

test('each character can use the Power cards that its grid reaches', () => {
  // Magneto (IQ) is 8-5-3-6, and the first Rogue 5-3-7 with no Intellect.
  const basicCards = [
    power('Energy', 8, 3),
    power('Strength', 7, 2),
    power('Intellect', 1),
    power('Any-Power', 7),
    power('Energy', 8),
  ];
  const { power: cards } = drawOdds({ format: 'official', frontLine: ['magneto-iq', 'rogue-op'], basicCards });
  expect([cards.total, ...cards.usable.map(({ copies }) => copies)]).toEqual([8, 6, 3]);
  expect(cards.cells[0]).toEqual({ type: 'Energy', level: 8, copies: 4 });
});

test('a pasted list goes straight in, an empty deck has no duplicates, and nonsense is refused', () => {
  expect(drawOdds(parseDeckList('Magneto\n\n3x Repel Object\n2x Energy 8').deck)).toMatchObject({
    handSize: 5,
    discards: 3,
    noDuplicates: 0,
  });
  expect(drawOdds(TEAM)).toMatchObject({ cardCount: 0, discards: 0, noDuplicates: 1 });
  expect(() => drawOdds(TEAM, { wanted: ['nothing'] })).toThrow('No card of the draw pile has the key "nothing"');
  expect(() => checkHand({ ...TEAM, basicCards: [power('Energy', 1, 21)] })).toThrow('at most 20 cards');
  expect(() => dealHand(TEAM, NaN)).toThrow('The seed');
});

test('a hand of more than eight is checked, with a warning', () => {
  const warned = (copies) =>
    checkHand({ ...TEAM, basicCards: [power('Energy', 8, copies)] }).warnings[0].ruling === 'op-hand-size';
  expect([warned(8), warned(9)]).toEqual([false, true]);
});
