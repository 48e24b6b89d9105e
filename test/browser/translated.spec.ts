import { readdirSync } from 'node:fs';
import { expect, openCalculator, test } from './fixtures.ts';
import { MOVED, translate, wordingOf } from './translator.ts';

const tools = readdirSync('dist/tools').filter((name) => name !== 'index.html');
const settled = (page) => page.waitForFunction(() => !window.translating);

async function translatePage(page) {
  await page.evaluate(translate, MOVED);
  await settled(page);
}

const wording = (locator) => locator.evaluate(wordingOf, MOVED);

test('the comparison sees through a translation, and not through numbers that change places', async ({ page }) => {
  await page.setContent('<p>17, 19 for <b>8</b></p><p>19, 17 for <b>8</b></p><p>17, 8 for <b>19</b></p>');
  const wordings = async () => Promise.all((await page.locator('p').all()).map(wording));
  const english = await wordings();
  await translatePage(page);
  await expect(page.locator('p').first()).toHaveText('817, 19 FOR');
  expect(await wordings()).toEqual(english);
  expect(new Set(english).size).toBe(3);
});

/** Edits that fit any calculator: a number, a tick, a choice, a chip and a removal, and then the way back. */
const EDITS = [
  ['input[inputmode=numeric]:visible', (field) => field.fill('3')],
  ['.tick input:visible', (tick) => tick.click()],
  ['.choice input:not(:checked):visible', (choice) => choice.click()],
  ['[aria-pressed=false]', (chip) => chip.dispatchEvent('click')],
  ['[aria-label^=Remove]:enabled:visible', (button) => button.click()],
  ['.panel > .actions > .quiet:enabled', (button) => button.dispatchEvent('click')],
];

for (const name of tools) {
  test(`translated, ${name} says what it says in English`, async ({ page, browser }) => {
    const english = await (await browser.newContext()).newPage();
    const [ours, theirs] = await Promise.all([page, english].map((tab) => openCalculator(tab, `/tools/${name}/`)));
    await translatePage(page);
    const seen = new Set([await wording(theirs)]);
    for (const [selector, edit] of EDITS) {
      if ((await theirs.locator(selector).count()) === 0) continue;
      await Promise.all([ours, theirs].map((calculator) => edit(calculator.locator(selector).first())));
      await settled(page);
      await expect(async () => expect(await wording(ours)).toBe(await wording(theirs))).toPass({ timeout: 10_000 });
      seen.add(await wording(theirs));
    }
    expect(seen.size).toBeGreaterThan(1);
    await expect(ours.locator('.answer font').first()).toBeVisible();
    await english.context().close();
  });
}

// Banshee with 8 Energy is 8-5-3-5: a cap of 14 + 3 + 2, against a grid cost of 21.
const BANSHEE = '/r/ne-example-banshee/';
const WITH_EIGHT = 'FRONT LINE 19, RESERVE 21';

test('a key keeps the focus, and the translation of what it does not change', async ({ page }) => {
  const calculator = await openCalculator(page, BANSHEE);
  await Promise.all([page.waitForResponse(/keep-translation/), translatePage(page)]);
  await page.waitForLoadState('networkidle');
  await page.evaluate(() => (window.translationDelay = 60_000));
  await calculator.getByLabel('Energy').fill('8');
  await expect(calculator.locator('.answer strong')).toHaveText('Front line 19, reserve 21');
  await expect(calculator.getByLabel('Energy')).toBeFocused();
  await expect(calculator.locator('label', { hasText: 'Energy' })).toHaveText('ENERGY');

  // The translation of an earlier answer comes back late.
  await calculator.locator('.answer strong').evaluate((answer) => (answer.innerHTML = '<font>17, 19</font>'));
  await expect(calculator.locator('.answer strong')).toHaveText('Front line 19, reserve 21');
});

test('a translation that comes after a second change does not bring back the first', async ({ page }) => {
  const hand = await openCalculator(page, '/tools/hand/');
  const first = hand.getByRole('list', { name: 'The hand' }).getByRole('listitem').first();
  await Promise.all([page.waitForResponse(/keep-translation/), translatePage(page)]);
  await first.getByRole('button').click();
  await expect(first).toContainText('STRENGTH 8');
  await page.evaluate(() => (window.translationDelay = 1000));
  await hand.getByRole('button', { name: /^Undo/i }).dispatchEvent('click');
  await expect(first).toContainText('Energy 8');
  await hand.getByRole('button', { name: /^Redo/i }).dispatchEvent('click');
  await expect(first).toContainText('STRENGTH 8');
});

test('the answer is true where the page was translated first, and nothing more can load', async ({ page }) => {
  const { promise: translated, resolve } = Promise.withResolvers();
  await page.route('**/*.js', (route) => translated.then(() => route.fallback()));
  await page.route(/keep-translation/, (route) => route.abort());
  await page.goto(BANSHEE, { waitUntil: 'commit' });
  await page.locator('footer').waitFor();
  await translatePage(page);
  resolve();
  await expect(page.locator('.answer strong font').first()).toBeVisible();
  await page.getByLabel('Energy').fill('8');
  await expect(page.locator('.answer strong')).toHaveText(WITH_EIGHT);
});

test('the card tables filter, and keep their names and codes', async ({ page }) => {
  await page.goto('/overpower/characters/');
  await page.locator('[name=most]').selectOption('17');
  const count = await page.locator('.card-filters [role=status]').textContent();
  await page.locator('[name=most]').selectOption('');
  await translatePage(page);
  await page.locator('[name=most]').selectOption('17');
  await expect(page.locator('.card-filters [role=status]')).toHaveText(count.toUpperCase());
  await expect(page.locator('tbody font')).toHaveCount(0);
});

test('search and an aid follow the reader', async ({ page }) => {
  await page.goto('/overpower/aids/may-i-pass/');
  await translatePage(page);
  const outcome = page.locator('.outcome:visible');
  while ((await outcome.count()) === 0) await page.locator('fieldset:visible').last().locator('> label').last().click();
  await page.getByRole('button', { name: 'Search' }).click();
  const results = page.getByRole('list', { name: 'Search results' });
  await page.getByRole('dialog').locator('input').first().fill('banshee reserve example');
  await expect(results).toContainText('BANSHEE');
  await page.getByRole('dialog').locator('input').first().fill('consolation');
  await expect(results).toContainText('CONSOLATION');
  await expect(results).not.toContainText('BANSHEE');
});
