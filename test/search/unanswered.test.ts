import { expect, test } from 'vitest';
import { getReference } from '../../src/reference/reference.ts';
import { libraryOf, searcherOf } from './site-search.ts';

const search = searcherOf(libraryOf(undefined, true));

test.each([
  ['what is a sealed booster box worth', 'buying, selling and collecting'],
  ['where can I play overpower online', 'playing online, and finding players'],
  ['best team for a beginner', 'advice on what to play'],
  ['what does lucre buy', "Lucre, or Cosmic Odyssey's campaign"],
])('"%s" has no result from a cold start, and is told that we lack %s', async (query, subject) => {
  const { results, gap } = await searcherOf()(query);
  expect([results, gap?.text]).toEqual([[], `Not covered: ${subject}.`]);
});

test.each(['booster gold', 'booster', 'does EQ cut my deck'])('"%s" is not taken for such a subject', async (query) =>
  expect((await search(query)).gap).toBeUndefined(),
);

test('a term that holds the one word of a card does not bring that card', async () => {
  const { results, related } = await search('can i look thru his dead pile');
  expect([...results, ...related].map(({ title }) => title).join()).not.toContain('Pile It On');
});

// A ruling that is added on a listed subject fails this, until the subject is taken out of search.yaml.
test('every ruling is found by its own title, and none is on a subject that we say we lack', async () => {
  const missed = [];
  for (const { id, title, game } of getReference().rulings.values()) {
    const { results, related, gap } = await search(title, { only: game });
    if (gap || ![...results, ...related.slice(0, 1)].some((result) => result.id === id)) missed.push(title);
  }
  expect(missed).toEqual([]);
}, 120_000);

test('the reader is told of a subject that the first result lacks', async () => {
  const { results, lacked } = await search('does a kicker multiply compensation with zombie');
  expect([results[0].id, lacked]).toEqual(['ce-kickers', ['zombie']]);
  expect((await search('can I play an offensive special after passing')).lacked).toEqual([]);
});
