// The kept queries, all model-written. The weights were fitted to them, so these are floors against regressions.
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { getSearchFiles } from '../../src/games/search.ts';
import { search } from '../../src/search/query/searcher.ts';
import { builtPage } from '../site/built-site.ts';
import { weightOnDemand } from '../site/weight.ts';
import { FIGURES, keptQueries, measure } from './queries.ts';
import { libraryOf, searcherOf } from './site-search.ts';

const rows = keptQueries();
const whole = libraryOf(undefined, true);
const ask = searcherOf(whole);
// A third of them is enough to show a regression. `npm run fit-search` scores them all.
const figuresOf = (some) =>
  measure(
    some.filter((_, place) => place % 3 === 0),
    (query) => ask(query),
  );

const [questions, cards, effects, keywords, unanswered, , , games] = Object.keys(FIGURES);
const figures = {
  blind: await figuresOf(rows.filter(({ isBlind }) => isBlind)),
  other: await figuresOf(rows.filter(({ isBlind }) => !isBlind)),
};

test.each([
  ['blind', questions, 0.78],
  ['blind', unanswered, 0.66],
  ['blind', games, 0.97],
  ['other', questions, 0.8],
  ['other', keywords, 0.94],
  ['other', cards, 0.97],
  ['other', effects, 0.5],
  ['other', unanswered, 0.84],
])('on the %s queries: %s, at least %d', (set, name, floor) => {
  const { share, misses } = figures[set].find(({ figure }) => figure === name);
  expect(share, misses.map(({ query }) => query).join('\n')).toBeGreaterThanOrEqual(floor);
});

const { contents, files } = getSearchFiles();
const sizes = new Map([...files].map(([path, json]) => [path, gzipSync(json).length]));
const startBytes =
  weightOnDemand(builtPage('/r/op-renege/'), 'Search results') + gzipSync(JSON.stringify(contents)).length;
const bytesOf = ({ fetched }) => fetched.reduce((sum, path) => sum + sizes.get(path), startBytes);
const longestFirst = rows.map(({ query }) => query).sort((a, b) => b.length - a.length);

test('a question that is typed slowly, with results drawn at every key, downloads at most 150 kB', async () => {
  for (const query of longestFirst.filter((_, place) => place % 600 === 200)) {
    const cold = libraryOf();
    for (let length = 1; length <= query.length; length++) {
      const { results, related, shortcuts } = await search(cold, query.slice(0, length));
      await Promise.all([...results.slice(0, 8), ...related, ...shortcuts].map((number) => cold.entry(number)));
    }
    expect(bytesOf(cold), query).toBeLessThanOrEqual(150_000);
  }
});

test('from a cold start a query has the answer that the whole index gives, and its first results within budget', async () => {
  for (const query of longestFirst.filter((_, place) => place < 15 || place % 50 === 0)) {
    const cold = libraryOf();
    const answer = await search(cold, query);
    expect(answer, query).toEqual(await search(whole, query));
    await Promise.all([...answer.results, ...answer.related].slice(0, 3).map((number) => cold.entry(number)));
    // The longest questions miss the budget, as docs/speed.md says.
    expect(bytesOf(cold), query).toBeLessThanOrEqual(query.split(' ').length > 20 ? 70_000 : 60_000);
  }
});

test('an offline copy is asked for none of the parts, which it does not keep', () => {
  expect(whole.fetched).toContain('whole/index.json');
  expect(whole.fetched.filter((path) => path.startsWith('parts/'))).toEqual([]);
});
