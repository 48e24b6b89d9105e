import { describe, expect, test } from 'vitest';
import { resolveSecondaryFight, secondaryName } from '@tablejudge/logic/omnicards';

const force = (cards) => cards.map((card) => (typeof card === 'number' ? { cost: card } : card));
const fight = (attacker, defender, rules = {}) =>
  resolveSecondaryFight({ attacker: force(attacker), defender: force(defender), ...rules });
const [guerrilla, native, savage] = ['guerrilla', 'native', 'savage'].map((power) => (cost, x) => ({ cost, power, x }));
const drone = (cost) => ({ cost, power: 'drone' });
const fates = ({ cards }) => cards.map(({ fate }) => fate);
const totals = ({ attacker, defender }) => [attacker.total, defender.total];

describe('the margin', () => {
  test('9 against a 2 and a 3 kills either one', () => {
    const result = fight([9], [2, 3]);
    expect(result).toMatchObject({ winner: 'attacker', margin: 4 });
    expect(result.casualties).toEqual({ choices: [[1], [0]], moreChoices: false, mostCards: [0], mostPower: [1] });
    expect(result.steps.slice(1, 3)).toEqual([
      { text: 'The attacker wins by 9 − 5 = 4.', ruling: 'omni-secondary-combat' },
      {
        text: "The attacker picks any of the defender's cards whose power totals 4 or less.",
        ruling: 'omni-secondary-combat',
        ours: true,
      },
    ]);
  });

  test('10 against a 2 and a 3 kills both', () => {
    expect(fight([2, 3], [10]).casualties.choices).toEqual([[1, 0]]);
  });

  test('5 against 4 kills nothing, unless the table kills the loser of a duel', () => {
    expect(fates(fight([5], [4]).defender)).toEqual(['safe']);
    expect(fight([5], [4]).casualties.choices).toEqual([]);
    expect(fates(fight([5], [4], { duelLoserDies: true }).defender)).toEqual(['killed']);
  });

  test('the duel rule leaves ties and larger fights alone', () => {
    expect(fates(fight([3, 2], [4], { duelLoserDies: true }).defender)).toEqual(['safe']);
    const tie = fight([4], [savage(4, 9)], { duelLoserDies: true });
    expect([tie.winner, ...fates(tie.attacker), ...fates(tie.defender)]).toEqual(['tie', 'safe', 'safe']);
  });

  test('three like cards make one choice, but a Drone of the same cost makes another', () => {
    expect(fight([10], [2, 2, 2]).casualties.choices).toEqual([[0, 1]]);
    expect(fight([6], [2, drone(2)]).casualties.choices).toEqual([[0], [1]]);
  });

  test('the most power is not always the strongest card first', () => {
    expect(fight([16], [4, 3, 3]).casualties.mostPower).toEqual([1, 2]);
  });

  test('thirty different losers give ten choices and the word that there are more', () => {
    const losers = Array.from({ length: 30 }, (_, index) => index + 1);
    // They total 465. A margin of 235 covers 1 to 21, which total 231.
    const { margin, casualties } = fight(Array(10).fill(70), losers);
    expect([margin, casualties.choices.length, casualties.moreChoices]).toEqual([235, 10, true]);
    expect(casualties.mostCards).toHaveLength(21);
    expect(casualties.mostPower.reduce((total, index) => total + losers[index], 0)).toBe(235);
  });
});

describe('Native and Guerrilla', () => {
  test('a 3 against a 5, both Guerrilla 3, becomes 6 against 5', () => {
    expect(totals(fight([guerrilla(3, 3)], [guerrilla(5, 3)]))).toEqual([6, 5]);
  });

  test("all the weaker side's Guerrillas trigger, though the first was enough", () => {
    expect(totals(fight([5], [guerrilla(2, 3), guerrilla(2, 1)]))).toEqual([5, 8]);
  });

  test('equal power triggers no Guerrilla', () => {
    expect(fight([guerrilla(4, 3)], [2, 2]).winner).toBe('tie');
  });

  test('Native counts before Guerrilla looks, on either side', () => {
    expect(totals(fight([native(2, 3), guerrilla(1, 4)], [5]))).toEqual([6, 5]);
    expect(totals(fight([guerrilla(4, 2)], [native(3, 2)]))).toEqual([6, 5]);
  });

  test('a Native away from its Verse gains nothing', () => {
    expect(totals(fight([{ ...native(2, 3), awayFromVerse: true }], [4]))).toEqual([2, 4]);
  });

  test('a bonus makes a loser dearer to kill', () => {
    expect(fates(fight([9], [guerrilla(2, 2), native(1, 1)]).defender)).toEqual(['safe', 'at-risk']);
  });
});

describe('Savage and Drone', () => {
  test('a losing Savage kills the weakest enemy without dying itself', () => {
    const result = fight([2, 4], [savage(5, 2)]);
    expect([fates(result.attacker), fates(result.defender), result.margin]).toEqual([['killed', 'safe'], ['safe'], 1]);
  });

  test('a winning Savage does nothing', () => {
    expect(fates(fight([savage(5, 9)], [4]).defender)).toEqual(['safe']);
  });

  test('a lost duel kills both if the winner is within X, and otherwise goes by the margin', () => {
    const within = fight([5], [savage(4, 5)]);
    expect([...fates(within.attacker), ...fates(within.defender)]).toEqual(['killed', 'killed']);
    const beyond = fight([5], [savage(4, 4)]);
    expect([...fates(beyond.attacker), ...fates(beyond.defender)]).toEqual(['safe', 'safe']);
  });

  test('Savage 3 and Savage 1 kill a 1 and a 3 between them', () => {
    expect(fates(fight([3, 1, 3], [savage(1, 3), savage(1, 1)]).attacker)).toEqual(['killed', 'killed', 'safe']);
  });

  test("Savage goes by combat power, so a Native's bonus moves the blow", () => {
    expect(fates(fight([native(1, 4), 3], [savage(2, 3)]).attacker)).toEqual(['safe', 'killed']);
  });

  test("between equally weak cards, the Savage's player is told of the choice", () => {
    const result = fight([drone(2), 2], [savage(3, 2)]);
    expect(fates(result.attacker)).toEqual(['safe', 'killed']);
    expect(result.warnings[0].text).toBe(
      'The defender may have Savage kill the equally weak 2 (Drone) in place of the 2.',
    );
  });

  test('a Drone returns to hand, whether the margin or a Savage kills it', () => {
    const result = fight([drone(1), 9], [drone(2), savage(2, 1)]);
    expect(result.attacker.cards.map(({ goesTo }) => goesTo)).toEqual(['hand', null]);
    expect(result.defender.cards.map(({ goesTo }) => goesTo)).toEqual(['hand', 'nexus']);
  });
});

test.each([
  ['no cards', [], 'defender', 'The defender needs at least one Secondary.'],
  ['31 cards', Array(31).fill(1), 'defender', "The defender's Secondaries: the limit is 30, and this has 31."],
  ['a cost of -1', [1, -1], 'defender[1].cost', 'OM cost must be a whole number from 0 to 99, not -1.'],
  ['no X', [{ cost: 1, power: 'savage' }], 'defender[0].x', expect.stringContaining("Savage's X is missing")],
])('a force with %s is refused', (_, defender, field, message) => {
  expect(() => fight([1], defender)).toThrow(expect.objectContaining({ name: 'InputError', field, message }));
});

test.each([
  [null, 'card'],
  [{ cost: 3 }, 'combatPower'],
  [{ combatPower: 3, power: 'flight' }, 'power'],
  [{ combatPower: 3, power: 'savage', x: 2.5 }, 'x'],
])('secondaryName refuses %j, which is no card of a fight', (card, field) => {
  expect(() => secondaryName(card)).toThrow(expect.objectContaining({ name: 'InputError', field }));
});

test('the strongest card that a fight can hold has a name', () => {
  expect(secondaryName(fight([native(99, 99)], [1]).attacker.cards[0])).toBe('198 (Native 99)');
});
