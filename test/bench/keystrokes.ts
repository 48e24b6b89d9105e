// From a key going down to the new answer and working being laid out, in each calculator.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createServer } from 'vite';
import { median, table } from './figures.ts';
import { startSlowHost } from './slow-host.ts';
import { openPhone } from './visit.ts';

const PRESSES_PER_RUN = 8;

/** Each kind of control, best first, with two keys that move it to and fro. The last two lie behind a fold. */
const CONTROLS = [
  ['input[inputmode=numeric]', ['2', '3']],
  ['input.code', ['2', '3']],
  ['select', ['ArrowDown', 'ArrowUp']],
  ['input[type=radio]:checked', ['ArrowRight', 'ArrowLeft']],
  ['input[type=checkbox]', ['Space', 'Space']],
  ['.power-cards button', ['2', '3'], true],
  ['[aria-pressed]', ['Space', 'Space'], true],
];

function watchKeys(calculator) {
  addEventListener('keydown', ({ timeStamp }) => (window.press = { down: timeStamp }), true);
  new MutationObserver(() => {
    calculator.getBoundingClientRect();
    if (window.press) window.press.took = performance.now() - window.press.down;
  }).observe(calculator, { subtree: true, childList: true, characterData: true });
}

/** Presses a key over whatever the focused field holds, and gives the time taken and the working then on show. */
async function press(page, key) {
  await page.evaluate(() => document.activeElement.select?.());
  // Or the key would wait behind the drawing of that selection.
  await page.waitForTimeout(100);
  await page.keyboard.press(key);
  await page.waitForTimeout(100);
  return page.evaluate(() => ({ ...window.press, shown: document.querySelector('.calculator .result')?.textContent }));
}

/** Opens a calculator on a code as a reload would, which has no limit on its length. */
async function openForm(page, url, code, unfold) {
  await page.goto(url);
  if (code) {
    await page.evaluate((v) => history.replaceState({ v }, '', '?v=too-long'), code);
    await page.reload();
  }
  const calculator = page.locator(
    `.calculator${code ? ':not([data-origin=built], [data-origin=example])' : '[data-origin=example]'}`,
  );
  // Logic that loads lazily comes at the first touch, and its download is no part of a key's time.
  await calculator.dispatchEvent('pointerdown');
  if (unfold) {
    await calculator.locator('form summary').last().click();
    await calculator.locator('.power-cards, [aria-pressed]').first().waitFor();
  }
  await page.waitForLoadState('networkidle');
  await calculator.evaluate(watchKeys);
}

/** Times the first control whose every keystroke gives a valid, different working. */
async function timeCalculator(page, url, code, presses) {
  for (const [selector, keys, unfold] of CONTROLS) {
    const controls = page.locator(`.calculator ${selector}`).filter({ visible: true });
    for (let place = 0; ; place++) {
      await openForm(page, url, code, unfold);
      if (place >= (await controls.count())) break;
      await controls.nth(place).focus();
      const results = [await press(page, keys[0])];
      while (results.length < presses) {
        const result = await press(page, keys[results.length % 2]);
        if (!result.shown || !results[0].shown || result.shown === results.at(-1).shown) break;
        results.push(result);
      }
      if (results.length === presses) return results.flatMap(({ took }) => took ?? []);
    }
  }
  throw new Error(`No key changes the working at ${url}`);
}

export async function loadLongForms() {
  const vite = await createServer({
    configFile: 'vitest.config.ts',
    server: { middlewareMode: true, ws: false, watch: null },
  });
  const { longForms } = await vite.ssrLoadModule('/test/bench/long-forms.ts');
  await vite.close();
  return longForms;
}

export async function keystrokes({ browser, runs, ourSite }) {
  const { dir } = await ourSite();
  const host = await startSlowHost(dir);
  const rows = [];
  const examples = readdirSync(join(dir, 'tools')).flatMap((name) => (name.includes('.') ? [] : { name }));
  for (const { name, holding, code } of [...examples, ...(await loadLongForms())]) {
    const row = [holding ? `${name}: ${holding}` : name];
    console.error(`Typing in ${row[0]} …`);
    for (const slowdown of [1, 4]) {
      const page = await openPhone(browser, slowdown);
      // Or a page that is opened again would show the draft of the last try.
      await page.addInitScript(() => localStorage.clear());
      const times = await timeCalculator(page, `${host.url}/tools/${name}/`, code, runs * PRESSES_PER_RUN);
      row.push(...[median(times), Math.max(...times)].map((time) => `${time.toFixed(1)} ms`));
      await page.close();
    }
    rows.push(row);
  }
  host.stop();
  const heading = ['Calculator', 'Median', 'Worst', 'Median, 4× slower', 'Worst, 4× slower'];
  return `### Keystroke to answer\n\n${table(heading, rows)}`;
}
