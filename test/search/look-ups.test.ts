import { allCodes, allLocations, allMainNames, allSpecials } from '@tablejudge/logic/overpower';
import { expect, test } from 'vitest';
import { libraryOf, searcherOf } from './site-search.ts';

const search = searcherOf(libraryOf(undefined, true));
const idsFor = async (query, leaning) => (await search(query, leaning)).results.map(({ id }) => id);
const GAMMA_TERROR = '/overpower/characters/any-hero/#any-hero-gamma-terror';

test.each([
  ['gamma terror', GAMMA_TERROR],
  ['gama teror', GAMMA_TERROR],
  ['gamma te', GAMMA_TERROR],
  ['gammaterror', GAMMA_TERROR],
  ['what does any hero gamma terror do?', GAMMA_TERROR],
  ['hulk gamma terror', GAMMA_TERROR],
  ['penance stair', '/overpower/characters/ghost-rider/#ghost-rider-penance-stare'],
  ['typhoid m', '/overpower/characters/typhoid-mary/'],
  ['can I negate a negate', 'op-negate-reaction'],
  ['torch hot head', '/overpower/characters/human-torch/#human-torch-hot-head'],
  ['spiderman', '/overpower/characters/spider-man/'],
  ['dr doom', '/overpower/characters/doctor-doom/'],
  ['how much does wolverine cost', '/overpower/characters/wolverine/'],
  ['avengers mansion', '/overpower/locations/avengers-mansion/'],
  ['mister sinister', '/overpower/characters/mr-sinister/'],
  ['ras al ghul', '/overpower/characters/ras-al-ghul/'],
  ['webheaded wizard', '/overpower/characters/any-hero/#any-hero-web-headed-wizard'],
  ['Nightcrawler Specials list, anyone?', '/overpower/characters/nightcrawler/'],
  ['how many points is gambit', '/overpower/characters/gambit/'],
  ['penguin flamethrower umbrella', '/overpower/characters/penguin/#penguin-flame-thrower-umbrella'],
  ['JW rulings', '/overpower/codes/jw/'],
  ['how does ag work', '/overpower/codes/ag/'],
  ['AO', '/overpower/codes/ao/'],
  ['dz special', '/overpower/codes/dz/'],
  ['meta 25', 'op-meta-25'],
  ['Meta Rule #25', 'op-meta-25'],
  ['meta25', 'op-meta-25'],
  ['kicker correction', 'ce-example-negative-kicker'],
  ['corrections', '/overpower/corrections/'],
  ['cosmic glossary', '/cosmic-encounter/glossary/'],
  ['sources', '/sources/'],
  ['how to play overpower', '/overpower/starting-a-game/'],
  ['overpower base rules', '/overpower/starting-a-game/'],
  ['learn overpower', '/overpower/starting-a-game/'],
  ['how do you play cosmic', '/cosmic-encounter/setting-up/'],
  ['omnicards rules', '/omnicards/setup-and-turns/'],
  ['offline', '/offline/'],
])('"%s" puts %s first', async (query, id) => expect((await idsFor(query))[0]).toBe(id));

test.each([
  [
    'seventh Special',
    allSpecials()
      .filter((_, place) => place % 7 === 0)
      .map(({ id, name, owner }) => [`${owner} ${name}`, `#${id}`]),
  ],
  ['code', allCodes().map(({ code }) => [code.toLowerCase(), `/codes/${code.toLowerCase()}/`])],
  ['character', allMainNames().map(({ name, slug }) => [name, `/characters/${slug}/`])],
  ['location', allLocations().map(({ id, name }) => [name, `/locations/${id}/`])],
])('every %s is in the top three for its own name', async (_, cards) => {
  const missed = [];
  for (const [query, end] of cards)
    if (!(await idsFor(query)).slice(0, 3).some((id) => id.endsWith(end))) missed.push(query);
  expect(missed).toEqual([]);
});

test.each([
  ['do', true],
  ['do special', true],
  ['code do', true],
  ['can I negate DO cards', true],
  ['what does the do special do', true],
  ['do specials stack', false],
  ['what do specials do', false],
  ['DO SPECIALS STACK', false],
])('in "%s", "do" is a code: %s', async (query, isCode) => {
  expect((await search(query)).marked.has('DO')).toBe(isCode);
});

test.each(['meta 77', 'op-meta-77', 'what does meta rule 77 say about attacks', 'meta 400'])(
  '"%s" is told that we lack the rule, and is given no other',
  async (query) => {
    const { results, gap } = await search(query);
    expect(results).toEqual([]);
    expect(gap.text).toMatch(RegExp(`^We (lack|know of no) Meta Rule ${/\d+/.exec(query)}\\b`));
  },
);

test('a real word is not corrected into one of ours, unless its neighbour shows the typo', async () => {
  expect(await search('bottle')).toMatchObject({ results: [], corrected: [], perhaps: [['bottle', 'battle']] });
  expect((await search('rouge android')).corrected).toEqual([['rouge', 'rogue']]);
});

test('a question about Vertigo does not get the Four Freedoms Plaza ruling as its answer', async () => {
  expect((await idsFor('do I have to block an attack shifted with vertigo')).slice(0, 1)).not.toEqual([
    'op-ff-plaza-must-block',
  ]);
});

test('one plain word of a longer name does not look that card up', async () => {
  const { results } = await search('what happens when the offense loses');
  expect(results.slice(0, 3).map(({ id }) => id)).toContain('ce-defense-wins');
  expect(results.map(({ game }) => game)).not.toContain('overpower');
});

test.each([
  ['who wins a tie if I negotiate', 'cosmic-encounter'],
  ['who wins a tie in venture', 'overpower'],
  ['how many AP is a second attack', 'jags'],
])('a word of its own keeps "%s" to %s', async (query, game) => {
  const { results, related } = await search(query, { reading: 'omnicards' });
  expect(new Set([...results, ...related].slice(0, 3).map((result) => result.game))).toEqual(new Set([game]));
});
