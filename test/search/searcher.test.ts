import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { getReference } from '../../src/reference/reference.ts';
import { searcherOf } from './site-search.ts';

const search = searcherOf();
const idsFor = async (query, leaning) => (await search(query, leaning)).results.map(({ id }) => id);

test.each([
  ['“dead is dead”', 'op-dead-is-dead'],
  ['renig', 'op-renege'],
  ['acost', 'jags-a-cost'],
  ['gunfigter', 'jags-example-gunfighter'],
  ['underv', 'omni-underverse'],
  ['dangerroom', '/overpower/locations/the-danger-room/'],
  ['overkill vs negotiate', 'ce-vs-compromise'],
  ['contested venue xylophone', 'omni-contested-venue'],
  ['cosmic tie', 'ce-ordinary-encounter'],
  ['op-both-pass', 'op-both-pass'],
  ['https://example.org/rules/r/ce-deuce/', 'ce-deuce'],
  ['omni-hand-li', 'omni-hand-limit'],
])('"%s" puts %s first', async (query, id) => expect((await idsFor(query))[0]).toBe(id));

test.each([
  ['battlesite', 'battle site'],
  ['home base', 'homebase'],
  ['home base', 'Home-Base'],
  ['KO', 'K.O.'],
  ['KO', 'KO’d'],
  ['artifact duration', 'artefact duration'],
])('"%s" and "%s" lead with the same ruling', async (one, other) => {
  const [first] = await idsFor(one);
  expect(first).toBeDefined();
  expect((await idsFor(other))[0]).toBe(first);
});

test.each(['homework', 'passport', 'spaceman', 'stallion', 'basement', 'specialist', 'banana', 'asdfgh', '?!'])(
  '"%s" finds nothing',
  async (query) => expect(await idsFor(query)).toEqual([]),
);

test('a correction is reported, and a word that is right is left alone', async () => {
  expect((await search('storm nuetralized')).corrected).toEqual([['nuetralized', 'neutralized']]);
  expect((await search('storm neutralised')).corrected).toEqual([]);
});

test.each(['BQ', 'OM', 'A3', 'om'])('the code %s is found as it is', async (code) => {
  const { results, corrected, marked } = await search(code);
  expect(corrected).toEqual([]);
  expect(marked).toContain(code.toLowerCase());
  expect(results.some(({ title }) => title.includes(code.toUpperCase()))).toBe(true);
});

test.each(['ZX', 'OV', 'A4', 'GAZ'])('the unknown code %s is neither corrected nor completed', async (code) => {
  expect(await search(code)).toMatchObject({ results: [], corrected: [] });
});

test('a current ruling outranks the one that it replaced, unless the query names the old one', async () => {
  const asked = await idsFor('does an inherent ability still protect against both KOs');
  expect(asked.slice(0, 2)).toEqual(['op-dead-is-dead', 'op-hard-to-ko']);
  const named = (await search('rogue android endurance')).results.filter(({ ruling }) => ruling).map(({ id }) => id);
  expect(named.slice(0, 2)).toEqual(['op-example-rogue', 'op-dead-is-dead']);
});

test('a rule outranks its example, unless the query asks for one', async () => {
  const ids = await idsFor('negative kicker');
  expect(ids.filter((id) => id.endsWith('negative-kicker'))).toEqual([
    'ce-negative-kicker',
    'ce-example-negative-kicker',
  ]);
  expect((await idsFor('negative kicker example'))[0]).toBe('ce-example-negative-kicker');
});

test('the game being read wins a near thing, and a filter or a name decides it', async () => {
  const gameOf = async (query, leaning) => (await search(query, leaning)).results[0].game;
  expect(await gameOf('ally', { reading: 'overpower' })).toBe('overpower');
  expect(await gameOf('ally', { reading: 'cosmic-encounter' })).toBe('cosmic-encounter');
  expect(await gameOf('kicker', { reading: 'omnicards' })).toBe('cosmic-encounter');
  expect(await gameOf('omnicards artifact', { reading: 'overpower' })).toBe('omnicards');
  const { results } = await search('attack', { only: 'jags' });
  expect(new Set(results.map(({ game }) => game))).toEqual(new Set(['jags']));
});

test("a game's name alone lists its page, and its rulings in reading order", async () => {
  expect((await idsFor('JAGS')).slice(0, 2)).toEqual([
    '/jags/',
    getReference().games.find(({ id }) => id === 'jags').rulings[0].id,
  ]);
});

test('any text at all gets an answer, with no ruling twice', async () => {
  const word = fc.constantFrom(
    'a',
    'cost',
    'op-',
    'K.O.',
    '__proto__',
    'constructor',
    'over',
    'kill',
    '"',
    'x3',
    'jags',
    'home',
  );
  const text = fc.array(fc.oneof(word, fc.string({ unit: 'grapheme' }))).map((words) => words.join(' '));
  await fc.assert(
    fc.asyncProperty(text, async (query) => {
      const ids = await idsFor(query);
      expect(new Set(ids).size).toBe(ids.length);
    }),
  );
});

test.each([
  ['who attacks first', 'op-going-first'],
  ['how many cards in a deck', 'op-deck-size'],
  ['can i block energy with strength', 'op-blocking'],
  ['can i look through the discard pile', 'ce-discard-pile'],
  ['how many allies can i invite', 'ce-alliances'],
  ['can I play an offensive special after passing', 'op-after-pass'],
  ['can I pass with an offensive special in hand', 'op-pass-non-attack'],
  ['what do allies get when the defense wins', 'ce-defense-wins'],
])('the question "%s" leads with %s', async (query, id) => expect((await idsFor(query))[0]).toBe(id));

test.each([
  ['does the offense gain a colony by winning', 'ce-defense-wins'],
  ['do defensive allies land on the planet after a win', 'ce-offense-wins'],
  ['how many colonies to win without the four planet variant', 'ce-four-planets'],
  ['ships lost on a failed deal without a kicker', 'ce-kicker-failed-deal'],
])('"%s" does not lead with %s, which is the other case', async (query, id) =>
  expect((await idsFor(query))[0]).not.toBe(id),
);
