// A card, with a question about it or with another card.
import { allAliens } from '@tablejudge/logic/cosmic-encounter';
import { allSpecials, answersFor } from '@tablejudge/logic/overpower';
import { expect, test } from 'vitest';
import { libraryOf, searcherOf } from './site-search.ts';

const search = searcherOf(libraryOf(undefined, true));
const idsFor = async (query) => (await search(query)).results.map(({ id }) => id);
const alien = (id, half) => `/cosmic-encounter/aliens/${id}/${half ? `#${id}-${half}` : ''}`;

test.each([
  ['avoid', (name) => `can ${name} be avoided`],
  ['avoid', (name) => `is ${name} avoidable?`],
  ['negate', (name) => `can i negate ${name}`],
  ['shift', (name) => `can ${name} be shifted`],
  ['battlesite', (name) => `can I play ${name} on a battlesite`],
  ['defense', (name) => `can i use ${name} defensively`],
])('a Special leads with its line on %s where that is asked', async (key, ask) => {
  const missed = [];
  for (const special of allSpecials().filter((_, place) => place % 37 === 0)) {
    const { results, lines } = await search(ask(`${special.owner} ${special.name}`));
    const found = results.slice(0, 2).find(({ path }) => path.endsWith(`#${special.id}`));
    if (found?.lines[lines.get(found.number)]?.[0] !== answersFor(special)[key].text) missed.push(special.id);
  }
  expect(missed).toEqual([]);
});

test("every alien is found by its name, and every fifth one's Flares by theirs", async () => {
  const missed = [];
  for (const [place, { id, name }] of allAliens().entries()) {
    const wanted = [[name, alien(id)]];
    if (place % 5 === 0) wanted.push([`${name} super flare`, alien(id, 'super')], [`wild ${name}`, alien(id, 'wild')]);
    for (const [query, path] of wanted) if (!(await idsFor(query)).slice(0, 4).includes(path)) missed.push(query);
  }
  expect(missed).toEqual([]);
});

test('a Flare that is named leads, without its other half', async () => {
  const ids = await idsFor('zombie super flare');
  expect(ids[0]).toBe(alien('zombie', 'super'));
  expect(ids).not.toContain(alien('zombie', 'wild'));
});

test.each([
  ['zombie vs void', 'ce-zombie-vs-void', 'zombie', 'void'],
  ['human pacifist', 'ce-human-vs-pacifist', 'human', 'pacifist'],
  ['how do Loser and Pacifist interact', 'ce-loser-vs-pacifist', 'loser', 'pacifist'],
])('"%s" gives the rulings on both, and then each alien', async (query, ruling, ...aliens) => {
  const ids = await idsFor(query);
  expect([ids[0], ...ids.slice(-2)]).toEqual([ruling, ...aliens.map((id) => alien(id))]);
});

test('two aliens that no ruling names together are shown, and that is said', async () => {
  const { results, isAnswered } = await search('Tripler against Zombie');
  expect([isAnswered, ...results.map(({ id }) => id)]).toEqual([false, alien('tripler'), alien('zombie')]);
});

test.each([
  ['will', 'will', true],
  ['will', 'does will pick his own target', true],
  ['will', 'is it true that Will ignores destiny', true],
  ['will', 'will i lose ships if my ally negotiates', false],
  ['mind', 'does mind see my whole hand', true],
  ['mind', 'can i change my mind about being an ally', false],
  ['human', 'human zap', true],
  ['human', 'is there a penalty for human error in an encounter', false],
])('the alien %s is meant in "%s": %s', async (id, query, isMeant) => {
  const { results, related } = await search(query);
  const ids = (isMeant ? results : [...results, ...related]).map((each) => each.id);
  expect(ids.some((each) => each === `ce-${id}` || each.startsWith(alien(id)))).toBe(isMeant);
});

test.each([
  ['alien whose ships count as four', alien('macron')],
  ['which alien multiplies its ships by the attack card', alien('virus')],
  ['wolverine special that removes hits', '/overpower/characters/wolverine/#wolverine-heal'],
])('"%s" finds the card by what it does', async (query, id) => expect((await idsFor(query)).slice(0, 3)).toContain(id));
