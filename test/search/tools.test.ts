import { expect, test } from 'vitest';
import { searcherOf } from './site-search.ts';

const search = searcherOf();

// Model-written, in a player's words.
test.each([
  ['who fits my team', 'team'],
  ['best battlesite for my team', 'battlesite'],
  ['battlesite with negate', 'battlesite'],
  ['opening hand odds', 'draw'],
  ['test draw', 'draw'],
  ['sample hand', 'draw'],
  ['duplicate checker', 'hand'],
  ['what do I discard from this hand', 'hand'],
  ['deck builder', 'deck'],
  ['validate 56 card deck', 'deck'],
])('"%s" offers the calculator %s', async (query, name) => {
  const { results, shortcuts } = await search(query);
  expect([...shortcuts, ...results].slice(0, 3).map(({ id }) => id)).toContain(`/tools/${name}/`);
});

test('a question that a ruling answers is not offered a calculator for sharing two of its words', async () => {
  const { results, shortcuts } = await search('can i block energy with a strength card');
  expect([results.length > 0, shortcuts]).toEqual([true, []]);
});
