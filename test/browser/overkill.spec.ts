import { clipboard, expect, expectAccessible, openCalculator, test } from './fixtures.ts';

const choose = (calculator, group, name) =>
  calculator.getByRole('radiogroup', { name: group }).getByRole('radio', { name }).check();
const field = (calculator, name) => calculator.getByRole('textbox', { name });
const answer = (calculator) => calculator.locator('.answer');

test('the common case takes three taps', async ({ page }) => {
  const calculator = await openCalculator(page, '/tools/overkill/');
  await choose(calculator, 'Offense card', 'Attack');
  await choose(calculator, 'Defense card', 'Overkill');
  await calculator.getByRole('button', { name: 'Offense tokens: 2' }).click();
  await expect(answer(calculator)).toHaveText('The defense wins The offense draws 2 cards from the defense.');
  await expect(calculator.locator('.draw .paid')).toHaveCount(2);
  await expect(field(calculator, 'Offense hand')).toBeHidden();
});

test('a Kicker is taken as people type it, and turned negative without a minus key', async ({ page }) => {
  const calculator = await openCalculator(page, '/tools/overkill/');
  const kicker = field(calculator, 'Defense Kicker');
  for (const [typed, draw] of [
    ['x3', 'The defense draws 12 cards'],
    ['−2', 'The offense draws 3 cards'],
    [' 3x ', 'The defense draws 12 cards'],
    ['2', 'The defense draws 9 cards'],
  ]) {
    await kicker.fill(typed);
    await expect(answer(calculator)).toContainText(draw);
  }
  await calculator.getByRole('button', { name: 'Defense Kicker: change sign' }).click();
  await expect(answer(calculator)).toHaveText('The offense wins The offense draws 3 cards from the defense.');
});

test('a bad value keeps its text, names its cause and leaves no old answer', async ({ page }) => {
  const calculator = await openCalculator(page, '/tools/overkill/');
  const tokens = field(calculator, 'Defense tokens');
  for (const [typed, cause] of [
    ['', /blank/],
    ['-', /no number yet/],
    ['1e3', /plain digits/],
    ['2.5', /whole number/],
    ['100', /from 0 to 99/],
  ]) {
    await tokens.fill(typed);
    await expect(tokens).toHaveAccessibleDescription(cause);
    await expect(tokens).toHaveValue(typed);
    await expect(answer(calculator)).toContainText('No answer yet');
  }
});

test("an Attack's value is asked for only when it meets another Attack", async ({ page }) => {
  const calculator = await openCalculator(page, '/tools/overkill/');
  await choose(calculator, 'Offense card', 'Attack');
  await expect(answer(calculator)).toContainText('The offense wins');
  await choose(calculator, 'Defense card', 'Attack');
  await expect(field(calculator, 'Offense Attack value')).toHaveAccessibleDescription(/blank/);
  await field(calculator, 'Offense Attack value').fill('8');
  await field(calculator, 'Defense Attack value').fill('9');
  await expect(answer(calculator)).toContainText('The defense wins, 12 to 12');
});

test('a link brings back Cavalry and a short hand, unfolded', async ({ page }) => {
  let calculator = await openCalculator(page, '/r/ce-cavalry-opposing-overkill/');
  await calculator.getByText('Hands, allies').click();
  await field(calculator, 'Defense hand').fill('5');
  await calculator.getByRole('button', { name: 'Copy link' }).click();
  calculator = await openCalculator(page, await clipboard(page));
  await expect(answer(calculator)).toContainText('Cavalry draws 1 of 4 cards from the defense.');
  await expect(field(calculator, 'Defense hand')).toBeVisible();
  await expect(calculator.locator('.working')).toContainText('Our reading');
  await expectAccessible(page);
});

test('Cavalry at a moon is explained', async ({ page }) => {
  const calculator = await openCalculator(page, '/r/ce-moon/');
  await calculator.getByRole('combobox').selectOption('explodes');
  await expect(answer(calculator)).toContainText('The moon explodes');
  await calculator.getByText('Emotion Control, Deuce').click();
  await choose(calculator, /^Cavalry, as an ally/, 'Defense');
  await expect(answer(calculator)).toContainText('A moon challenge has no allies, so Cavalry cannot join it.');
  // axe takes a button that is half scrolled under the header for a small one.
  await page.evaluate(() => scrollTo(0, 0));
  await expectAccessible(page);
});

test('the deck mix follows the deck size', async ({ page }) => {
  const calculator = await openCalculator(page, '/r/ce-deck-ratio/');
  await field(calculator, 'Cards in the deck').fill('94');
  await expect(answer(calculator)).toContainText('About 5 Overkills');
});

test("the chapters' tables agree with the article", async ({ page }) => {
  const rows = async (path) => {
    await page.goto(path);
    const texts = await page.locator('table').first().locator('tbody tr').allInnerTexts();
    return texts.map((text) => text.trim().replace(/\s*\t\s*/g, ' | '));
  };
  expect(await rows('/cosmic-encounter/overkill-basics/')).toEqual([
    'Attack | Overkill | Loser draws 1',
    'Attack, any Kicker | Overkill | Loser draws 1',
    'Compromise | Overkill | Loser draws 2',
    'Compromise, Kicker x3 | Overkill | Loser draws 4',
    'Compromise, Kicker x−2 | Overkill | Winner draws 1',
    'Overkill | Both | None',
  ]);
  expect(await rows('/cosmic-encounter/powers-and-edicts/')).toEqual([
    'Opponent | Opponent | Main player and Cavalry, from opponent',
    "Main player | Cavalry's side | Opponent, from main player",
    "Cavalry | Cavalry's side | Opponent, from Cavalry",
    "Cavalry and main player | Cavalry's side | Opponent, from main player and Cavalry",
    'Main player and opponent | Both | Nobody',
    'Cavalry and opponent | Both | Nobody',
    'All three | Both | Nobody',
  ]);
});
