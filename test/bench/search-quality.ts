// How well search answers files of queries. docs/search.md gives their form.
//   node test/bench/search-quality.ts <queries.tsv>... [--misses] [--browser]
import { parseArgs } from 'node:util';
import { measure, readQueries, report } from '../search/queries.ts';
import { openBuiltSite } from './built-site.ts';
import { loadSource } from '../../scripts/load-source.ts';

/** The query layer on today's content, with no build. */
async function openSource() {
  const search = (await loadSource('/test/search/site-search.ts')).searcherOf();
  return { ask: (query) => search(query) };
}

/** The built site's /search/ page, read as a player sees it. */
async function openBrowser() {
  const { page, base, close } = await openBuiltSite();
  async function ask(query) {
    await page.goto(`${base}search/?${new URLSearchParams({ q: query })}`);
    await page
      .getByRole('status')
      .getByText(/results?$|^No ruling here/)
      .waitFor();
    const items = page.getByRole('list', { name: 'Search results' }).getByRole('listitem');
    const results = await items.evaluateAll((all) =>
      all.map((item) => ({ path: item.querySelector('a').href, game: item.dataset.game })),
    );
    return { results, isAnswered: /^\d/.test(await page.getByRole('status').textContent()) };
  }
  return { ask, close };
}

const options = { misses: { type: 'boolean' }, browser: { type: 'boolean' } };
const { values, positionals } = parseArgs({ allowPositionals: true, options });
if (positionals.length === 0) throw new Error('Name a file of queries, such as test/search/queries/sample.tsv.');
const rows = positionals.flatMap(readQueries);

const { ask, close } = await (values.browser ? openBrowser() : openSource());
try {
  console.log(report(await measure(rows, ask), values.misses));
} finally {
  await close?.();
}
