// What the OverPower forms do as cards come and go.
import { expect, openCalculator, test } from './fixtures.ts';

const button = (calculator, name) => calculator.getByRole('button', { name });

test('a deck that cannot be printed says why, and keeps its form', async ({ page }) => {
  const calculator = await openCalculator(page, '/tools/battlesite/');
  await button(calculator, 'Print sheet').click();
  await expect(button(calculator, 'Print this sheet')).toBeVisible();
  await button(calculator, '+ Other').click();
  await expect(calculator.getByText(/^First mend this: .*Special/)).toBeVisible();
  await calculator.getByLabel('Special 4: owner').fill('Storm');
  await expect(button(calculator, 'Print this sheet')).toBeVisible();
});

test("a removed card's editor does not pass to the next card, and the focus stays in the form", async ({ page }) => {
  const calculator = await openCalculator(page, '/tools/team/');
  const frontLine = calculator.getByRole('group', { name: /^Front line/ });
  await button(frontLine, /edit/).first().click();
  await expect(calculator.getByLabel('Energy')).toBeVisible();
  await button(frontLine, /^Remove/)
    .first()
    .press('Enter');
  await expect(frontLine).toHaveAccessibleName('Front line: 2 of 3');
  await expect(calculator.getByLabel('Energy')).toHaveCount(0);
  await expect(frontLine).toBeFocused();

  await frontLine.getByRole('combobox').fill('bane');
  await expect(calculator.getByRole('option', { name: /^Bane/ })).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(frontLine).toHaveAccessibleName('Front line: 3 of 3');
  await expect(frontLine).toBeFocused();
});

test('a grid typed a key at a time into one box is shared out, as a pasted one is', async ({ page }) => {
  const calculator = await openCalculator(page, '/tools/cost-cap/');
  const scores = () => calculator.locator('.row input').evaluateAll((all) => all.slice(0, 4).map(({ value }) => value));
  await calculator.getByLabel('Energy').selectText();
  await page.keyboard.type('7-5-3-4');
  await expect.poll(scores).toEqual(['7', '5', '3', '4']);
  await calculator.getByLabel('Energy').fill('6 3 1');
  await expect.poll(scores).toEqual(['6', '3', '1', '']);
});

test('a doubt about a listed card goes once the reader corrects a number', async ({ page }) => {
  const calculator = await openCalculator(page, '/tools/cost-cap/');
  await calculator.getByRole('combobox').fill('iq vision');
  await calculator.getByRole('option', { name: /^Vision IQ/ }).click();
  await expect(calculator.getByText('This grid saves 5 points')).toBeVisible();
  await calculator.getByLabel('Intellect').fill('5');
  await expect(calculator.getByText('This grid saves 5 points')).toHaveCount(0);
  await expect(calculator.getByRole('combobox')).toHaveValue('Vision');
});

test('edits to two rows of a long list both hold, though each row is drawn by itself', async ({ page }) => {
  const calculator = await openCalculator(page, '/tools/battlesite/');
  const code = (row) => calculator.getByLabel(`Special ${row}: code`);
  await code(1).fill('XX');
  await code(2).fill('YY');
  await button(calculator, 'Remove Special 3').click();
  await page.reload();
  await expect(code(1)).toHaveValue('XX');
  await expect(code(2)).toHaveValue('YY');
  await expect(code(3)).toHaveCount(0);
});
