import {
  abilityOf,
  allCharacters,
  allLocations,
  allSpecials,
  characterById,
  checkDeck,
  duplicateKeepers,
  effectOf,
  findBattlesites,
  findFits,
  isOfKind,
  mayPlay,
  SPECIAL_KINDS,
  specialById,
  specialsForSite,
  whoFits,
} from '@tablejudge/logic/overpower';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';

const EMPTY = { format: 'new-england', frontLine: [], homeBase: 'omniverse' };
const idsOf = (filter, position = 'frontLine') => findFits(EMPTY, position, filter).map(({ id }) => id);
const ALL = whoFits(EMPTY, 'frontLine').map(({ id }) => id);

test('a score filter keeps just those whose grid reaches it, and a missing Intellect reaches none', () => {
  const reaching = ALL.filter((id) => {
    const { grid } = characterById(id);
    return grid.length === 0 || (grid[0] >= 7 && grid[3] >= 1);
  });
  expect(idsOf({ least: [7, 0, 0, 1] }).sort()).toEqual(reaching.sort());
  const strengths = idsOf({ order: 'Strength' }).map((id) => characterById(id).grid[2] ?? 8);
  expect(strengths).toEqual(strengths.toSorted((a, b) => b - a));
});

test('IQ Banshee, whose grid costs 20, saves 3 on the front line and 1 in reserve', () => {
  const savingIn = (position) => findFits(EMPTY, position).find(({ id }) => id === 'banshee-iq').saving;
  expect([savingIn('frontLine'), savingIn('reserve')]).toEqual([3, 1]);
  expect([idsOf({ saving: 3 }), idsOf({ saving: 4 })].map((ids) => ids.includes('banshee-iq'))).toEqual([true, false]);
});

test.each([
  ['teammate-avoid', /Lets (.* or )?a teammate avoid|or a teammate, either avoids/],
  ['big-attack', /^A level ([89]|1\d) /],
])('the kind %s is the cards whose effect says so', (kind, words) => {
  expect(allSpecials().filter((card) => isOfKind(card, kind))).toEqual(
    allSpecials().filter((card) => words.test(effectOf(card))),
  );
});

test('one who is asked for a negate and an avoid can play the two that are named, and no negater is missed', () => {
  for (const { id, specials } of findFits(EMPTY, 'frontLine', { kinds: ['negate', 'avoid'] })) {
    expect(specials.map((card) => mayPlay(id, card, 'new-england'))).toEqual([true, true]);
    expect(specials.map(effectOf)).toEqual([expect.stringMatching(/negate/i), expect.stringMatching(/avoid/i)]);
  }
  const negates = allSpecials().filter((card) => isOfKind(card, 'negate') && !card.owner.startsWith('Any'));
  expect(idsOf({ kinds: ['negate'] }).sort()).toEqual(
    ALL.filter((id) => negates.some((card) => mayPlay(id, card.id, 'new-england'))).sort(),
  );
});

test("the flags on the cards agree with their abilities' words", () => {
  const saying = (words) => allCharacters().flatMap(({ id }) => (words.test(abilityOf(id) ?? '') ? id : []));
  expect(duplicateKeepers().map(({ id }) => id)).toEqual([...saying(/^Can keep (one )?duplicate/), 'the-vault']);
  for (const { id, special } of duplicateKeepers().slice(0, -1))
    expect(abilityOf(id).toLowerCase()).toContain(specialById(special).name.toLowerCase());
  const fromReserve = idsOf({ fromReserve: true }, 'reserve');
  expect(fromReserve).toEqual(
    expect.arrayContaining([
      ...saying(/while in Reserve\.|from Reserve|While in Reserve, can defend/),
      'spider-woman-op',
    ]),
  );
  expect(fromReserve).not.toContain('green-arrow-jla');
});

const DECK = { format: 'official', frontLine: ['magneto-iq', 'deadpool-iq', 'jubilee-iq'], reserve: 'blue-beetle-jla' };
const TEAM = [...DECK.frontLine, DECK.reserve];
const meets = (card, want) => (want.kind ? isOfKind(card, want.kind) : card.code === want.code);

/** Tries every choice of cards in turn. */
function canHold(cards, [want, ...rest], chosen = []) {
  const isFree = (card) => chosen.every((other) => other.code !== card.code && !(other.onePerDeck && card.onePerDeck));
  return !want || cards.some((card) => meets(card, want) && isFree(card) && canHold(cards, rest, [...chosen, card]));
}

test('the sites that hold all are those that a full search finds, and each passes the deck check', () => {
  const allowed = allLocations()
    .filter(({ id }) => checkDeck({ ...DECK, site: id }).legal)
    .map(({ id }) => [
      id,
      specialsForSite({ format: 'official', site: id }).filter(
        (card) => !TEAM.some((member) => mayPlay(member, card.id, 'official')),
      ),
    ]);
  const want = fc.constantFrom(
    ...Object.keys(SPECIAL_KINDS).map((kind) => ({ kind })),
    ...['AG', 'AO', 'AA', 'AR', 'HQ'].map((code) => ({ code })),
  );
  const agrees = fc.property(fc.array(want, { minLength: 1, maxLength: 5 }), (wants) => {
    const { sites } = findBattlesites(DECK, wants);
    const holding = sites.filter(({ holdsAll }) => holdsAll);
    expect(holding.map(({ site }) => site).sort()).toEqual(
      allowed.flatMap(([id, cards]) => (canHold(cards, wants) ? id : [])).sort(),
    );
    for (const { picks, set } of holding.slice(0, 4)) {
      expect(picks.map((id, place) => meets(specialById(id), wants[place]))).not.toContain(false);
      expect(checkDeck({ ...DECK, ...set })).toMatchObject({ problems: [], unchecked: [] });
    }
  });
  return fc.assert(agrees, { numRuns: 40 });
});

test("the deck's own site keeps its cards and comes first, and any other says how many it replaces", () => {
  const deck = {
    ...DECK,
    site: 'wakanda',
    specials: ['storm-chain-lightning', 'storm-flight'],
    activators: ['storm-iq', 'storm-iq'],
  };
  const [own, other] = findBattlesites(deck, [{ code: 'ad' }, { kind: 'remove-hit' }]).sites;
  expect(own).toMatchObject({ site: 'wakanda', replaces: 0, picks: ['storm-flight', expect.any(String)] });
  expect(own.set.specials).toEqual([...deck.specials, own.picks[1]]);
  expect([checkDeck({ ...deck, ...own.set }).problems, other.replaces]).toEqual([[], 2]);
});

test('what bars every Battlesite is said, and an unknown code is refused', () => {
  const { warnings } = findBattlesites(
    { format: 'official', frontLine: [], homeBase: 'sanctum-sanctorum', anyCharacterSpecials: true },
    [],
  );
  expect(warnings.map(({ ruling }) => ruling)).toEqual([
    'op-sanctum-no-battlesite',
    'op-any-character-battlesite',
    'op-battlesite-team-specials',
  ]);
  expect(() => findBattlesites(DECK, [{ code: 'Q9' }])).toThrow('No listed Special has the code "Q9"');
});

test('the first site offered for a negate and an avoid has the plain negate, and an avoid of any attack', () => {
  const [{ picks }] = findBattlesites(DECK, [{ kind: 'negate' }, { kind: 'teammate-avoid' }]).sites;
  expect(picks.map((id) => effectOf(id).split('.')[0])).toEqual([
    'Negates any one Special that your opponent plays',
    'Lets a teammate avoid one attack',
  ]);
});

test("Backlash's price is fixed by his ability, so the cap saves him nothing", () => {
  expect(findFits(EMPTY, 'reserve').find(({ id }) => id.startsWith('backlash'))).toMatchObject({
    price: 18,
    saving: 0,
  });
});
