// What the OverPower forms do as cards come and go.
import { expect, openCalculator, test } from './fixtures.ts';

const button = (calculator, name) => calculator.getByRole('button', { name });

test("a removed card's editor does not pass to the next card, and the focus stays in the form", async ({ page }) => {
  const calculator = await openCalculator(page, '/tools/team/');
  const frontLine = calculator.getByRole('group', { name: /^Front line/ });
  await button(frontLine, /edit/).first().click();
  await expect(calculator.getByRole('textbox', { name: 'Energy' })).toBeVisible();
  await button(frontLine, /^Remove/)
    .first()
    .press('Enter');
  await expect(frontLine).toHaveAccessibleName('Front line: 2 of 3');
  // Its filter has an Energy too, and comes a moment later.
  await expect(calculator.getByRole('group', { name: /^Who fits/ })).toBeVisible();
  await expect(calculator.getByRole('textbox', { name: 'Energy' })).toHaveCount(0);
  await expect(frontLine.locator(':focus')).toHaveCount(1);

  await frontLine.getByRole('combobox').fill('bane');
  await expect(calculator.getByRole('option', { name: /^Bane/ })).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(frontLine).toHaveAccessibleName('Front line: 3 of 3');
  await expect(frontLine.locator(':focus')).toHaveCount(1);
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

test("a custom card keeps a typed grid under any name, and loses a listed card's fixed cost", async ({ page }) => {
  const calculator = await openCalculator(page, '/tools/cost-cap/');
  const [box, answer] = [calculator.getByRole('combobox'), calculator.locator('.answer')];
  const pickHydra = async () => {
    await box.fill('hydra');
    await calculator.getByRole('option', { name: /^Hydra/ }).click();
    await expect(calculator.getByLabel('Fixed cost')).not.toHaveValue('');
  };
  await pickHydra();
  await box.click();
  await calculator.getByRole('option', { name: /^Custom card/ }).click();
  await expect(calculator.getByLabel('Fixed cost')).toHaveValue('');

  await pickHydra();
  await calculator.getByLabel('Energy').fill('6 3 1');
  await box.fill('Bane');
  await page.keyboard.press('Tab');
  await expect(answer).toHaveText('Front line 14, reserve 14');

  // A tap on a score selects it, so the next digit replaces it.
  await calculator.getByLabel('Fighting').click();
  await page.keyboard.type('4');
  await expect(calculator.getByLabel('Fighting')).toHaveValue('4');
});
