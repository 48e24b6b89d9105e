import { expect, openCalculator, test } from './fixtures.ts';

const PROMPT =
  /(^|\. )(Put in|Set up your|Try (a|any|these)|Enter (a|any|your|four|what)|Tick the|Start again|Copy link).*/gm;
const printedText = (page) => page.locator('main').innerText();

test.beforeEach(({ page }) => page.emulateMedia({ media: 'print' }));

for (const game of ['overpower', 'cosmic-encounter', 'jags', 'omnicards']) {
  test(`${game} prints with its contents and glossary, and no prompt for the screen`, async ({ page }) => {
    await page.goto(`/${game}/print/`);
    const listed = await page.locator('.book-contents a:visible').allInnerTexts();
    expect(['Contents', ...listed]).toEqual(await page.locator('.chapter-title').allInnerTexts());
    expect(listed.slice(-2)).toEqual(['Glossary', 'Sources']);
    await expect(page.locator('.glossary dt').first()).toBeVisible();
    expect((await printedText(page)).match(PROMPT)).toBeNull();
  });
}

test('a chapter prints alone, with its examples in words', async ({ page }) => {
  await page.goto('/cosmic-encounter/overkill-basics/');
  const text = await printedText(page);
  expect(text).toContain('Given: The offense: Overkill, tokens 4. The defense: Compromise, tokens 3.');
  expect(text.match(PROMPT)).toBeNull();

  await page.emulateMedia({ media: 'screen' });
  expect(await printedText(page)).not.toContain('Given:');
  await page.evaluate(() => (window.print = () => (document.title = 'Printing')));
  await page.getByRole('button', { name: 'Print this chapter' }).click();
  await expect(page).toHaveTitle('Printing');
});

test('a calculator by itself prints its inputs', async ({ page }) => {
  const calculator = await openCalculator(page, '/tools/cost-cap/');
  await expect(calculator.getByLabel('Energy')).toBeVisible();
});

test('on paper a ruling has its number, and a link to it gives the same', async ({ page }) => {
  const added = (locator, part) => locator.evaluate((node, part) => getComputedStyle(node, part).content, part);
  for (const path of ['/overpower/print/', '/overpower/battle-sequence/']) {
    await page.goto(path);
    // The second ruling of the second chapter.
    expect(await added(page.locator('#op-hand-size'), '::before')).toContain('2.2');
    expect(await added(page.getByRole('link', { name: 'a hand of eight' }).last(), '::after')).toContain('[2.2]');
    await expect(page.locator('#op-hand-size')).toHaveCSS('break-inside', 'avoid');
  }
});

test('a character sheet from a chapter prints across the whole page', async ({ page }) => {
  await page.emulateMedia({ media: 'screen' });
  const calculator = await openCalculator(page, '/jags/a-cost-basics/');
  await page.evaluate(() => (window.print = () => {}));
  await calculator.getByText(/print/i).first().click();
  await calculator.getByRole('button', { name: 'Print a character sheet' }).click();
  await page.emulateMedia({ media: 'print' });
  const widths = await page
    .locator('.character-sheet')
    .evaluate((sheet) => [...sheet.getClientRects()].map(({ width }) => width));
  expect(widths).toEqual([page.viewportSize().width]);
});
