// One reader's visit on a slow phone: a cold load, a scroll to the end, and two searches.
import { devices } from '@playwright/test';

export const CHAPTER = '/overpower/cost-caps/';
/** Words that any of the search engines finds, with no result in common. */
const QUERIES = ['battlesite activator', 'consolation'];

export const OUR_SEARCH = {
  button: '[data-search]',
  input: 'dialog input',
  result: 'dialog [aria-label="Search results"] a',
};

/** A new profile with a phone's screen, and a processor that is `slowdown` times slower than this one. */
export async function openPhone(browser, slowdown) {
  const page = await browser.newPage(devices['Moto G4']);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  return page;
}

function watchLoad() {
  window.entries = [];
  for (const type of ['paint', 'largest-contentful-paint', 'longtask', 'layout-shift']) {
    new PerformanceObserver((list) => window.entries.push(...list.getEntries())).observe({ type, buffered: true });
  }
}

function readLoad() {
  const all = (type) => window.entries.filter(({ entryType }) => entryType === type);
  const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
  const firstPaint = all('paint').find(({ name }) => name === 'first-contentful-paint').startTime;
  const afterPaint = ({ startTime, duration }) => startTime + duration - Math.max(startTime, firstPaint);
  return {
    paint: all('largest-contentful-paint').at(-1).startTime,
    blocking: sum(all('longtask').map((task) => Math.max(0, afterPaint(task) - 50))),
    shift: sum(all('layout-shift').map(({ value }) => value)),
  };
}

async function scrollToEnd() {
  for (let top = 0; top < document.documentElement.scrollHeight; top += innerHeight) {
    scrollTo({ top, behavior: 'instant' });
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

/** Opens search if need be, puts the whole query in as soon as there is a box, and times the first new result. */
async function timeSearch({ button, input, result, query }) {
  const start = performance.now();
  async function until(find) {
    while (!find()) {
      if (performance.now() - start > 60_000) throw new Error(`"${query}" found nothing at ${location.href}`);
      await new Promise(requestAnimationFrame);
    }
    return find();
  }
  const first = () => document.querySelector(result)?.href;
  const before = first();
  if (!before) document.querySelector(button).click();
  const box = await until(() => document.querySelector(input));
  box.value = query;
  box.dispatchEvent(new InputEvent('input', { bubbles: true }));
  await until(() => first() && first() !== before);
  return performance.now() - start;
}

/** On a visit of its own: from pressing Search until the first result, tapped at once, shows its page's heading. */
async function timeToReading(browser, { host, search }) {
  const page = await openPhone(browser, 4);
  await page.goto(host.url + CHAPTER);
  await host.takeTraffic();
  const [heading, start] = [await page.locator('h1').textContent(), performance.now()];
  await page.evaluate(timeSearch, { ...search, query: QUERIES[0] });
  await page.evaluate((result) => document.querySelector(result).click(), search.result);
  await page.waitForFunction((old) => (document.querySelector('h1')?.textContent ?? old) !== old, heading);
  const time = performance.now() - start;
  await page.close();
  await host.takeTraffic();
  return time;
}

export async function visit(browser, { host, search }) {
  const page = await openPhone(browser, 4);
  await page.addInitScript(watchLoad);
  const response = await page.goto(host.url + CHAPTER);
  if (!response.ok()) throw new Error(`${page.url()} gave ${response.status()}`);
  const top = await host.takeTraffic();
  const load = await page.evaluate(readLoad);
  await page.evaluate(scrollToEnd);
  const rest = await host.takeTraffic();

  const firstSearch = await page.evaluate(timeSearch, { ...search, query: QUERIES[0] });
  const firstBytes = host.bytesSoFar();
  const searchBytes = (await host.takeTraffic()).bytes;
  const nextSearch = await page.evaluate(timeSearch, { ...search, query: QUERIES[1] });
  await page.close();
  await host.takeTraffic();
  const toReading = await timeToReading(browser, { host, search });
  const [bytes, requests] = [top.bytes + rest.bytes, top.requests + rest.requests];
  return { ...load, bytes, requests, firstSearch, firstBytes, searchBytes, nextSearch, toReading };
}
