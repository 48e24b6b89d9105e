// From a key going down to the new results being laid out, as ten of the sample queries are typed into the built site.
// It includes the wait for the keys to rest, and fetching from a server on the same machine.
//   node test/bench/search-keystrokes.ts
import { readQueries } from '../search/queries.ts';
import { openBuiltSite } from './built-site.ts';

const QUERIES = readQueries('test/search/queries/sample.tsv').filter((_, place) => place % 5 === 0);

function watchKeys() {
  let down;
  window.times = [];
  addEventListener('keydown', ({ timeStamp }) => (down = timeStamp), true);
  const status = document.querySelector('[role=status]');
  new MutationObserver(() => {
    if (!down || !/results?$|^No ruling/.test(status.textContent)) return;
    document.body.getBoundingClientRect();
    window.times.push(performance.now() - down);
    down = undefined;
  }).observe(status, { childList: true });
}

const { page, base, close } = await openBuiltSite();
try {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  /** The processor time that the page has used, which other work on the machine does not swell. */
  const busyMs = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value * 1000;
  const rows = {};
  for (const rate of [1, 4]) {
    await page.goto(`${base}search/?q=moon`);
    await page
      .getByRole('status')
      .getByText(/results?$/)
      .waitFor();
    await page.evaluate(watchKeys);
    await session.send('Emulation.setCPUThrottlingRate', { rate });
    const before = await busyMs();
    for (const { query } of QUERIES) {
      await page.getByRole('searchbox').clear();
      await page.getByRole('searchbox').pressSequentially(query, { delay: 200 });
    }
    const times = (await page.evaluate(() => window.times)).sort((a, b) => a - b);
    const at = (share) => `${times[Math.floor((times.length - 1) * share)].toFixed(1)} ms`;
    rows[rate === 1 ? 'Full speed' : `${rate}× slower`] = {
      keys: times.length,
      median: at(0.5),
      '95%': at(0.95),
      worst: at(1),
      'processor time a key': `${(((await busyMs()) - before) / times.length).toFixed(1)} ms`,
    };
  }
  console.table(rows);
} finally {
  await close();
}
