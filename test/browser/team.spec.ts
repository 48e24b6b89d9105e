import { clipboard, expect, expectAccessible, openCalculator, test } from './fixtures.ts';

const button = (within, name) => within.getByRole('button', { name });

async function pick(calculator, place, typed, option) {
  await calculator.getByRole('combobox', { name: `Add to the ${place}` }).fill(typed);
  await calculator.getByRole('listbox').getByRole('option', { name: option }).first().click();
}

test('a player builds a team one point over, and a change of reserve mends it', async ({ page }) => {
  const team = await openCalculator(page, '/tools/team/');
  const answer = team.locator('.answer');
  await team.getByRole('radio', { name: 'New England' }).check();
  await button(team, 'Start empty').click();
  await expect(answer).toContainText('Not legal yet: add 4 characters');
  await pick(team, 'front line', 'onslaught', /^Onslaught/);
  await pick(team, 'front line', 'iq magneto', /^Magneto IQ/);
  await pick(team, 'front line', 'jubilee iq', /^Jubilee IQ/);
  await pick(team, 'reserve', 'IQ Banshee', /^Banshee IQ/);

  // 23 + 20 + 15, and 19 for Banshee in reserve.
  await expect(answer).toContainText('77 of 76 points, 1 over');
  await expect(
    team.getByRole('group', { name: 'Team cost, by who is in reserve' }).getByRole('button').first(),
  ).toHaveText('Onslaught Cheapest 75');
  await expectAccessible(page);

  await button(team, 'Fix it: Start Onslaught in reserve').click();
  await expect(answer).toHaveText('Team legal 75 of 76 points, 1 left.');
  await expect(team.getByRole('group', { name: 'Reserve', exact: true })).toContainText('Onslaught');
  await button(team, 'Undo the fix').click();
  await expect(answer).toContainText('1 over');
});

test('an empty place lists who fits the home base, and a tap fills it', async ({ page }) => {
  const team = await openCalculator(page, '/tools/team/');
  await button(team, 'Start empty').click();
  await team.getByLabel('Home Base', { exact: true }).selectOption('Cape Citadel');
  const fits = team.getByRole('group', { name: /^Who fits/ });
  for (const [index, name] of ['Crux', 'Mercury', 'Xaos', 'Rapture'].entries()) {
    await expect(fits.getByRole('listitem')).toHaveCount(6 - index);
    await button(fits, name).click();
  }
  await expect(team.locator('.answer')).toContainText(/^Team legal \d+ points, with no limit/);
});

test('a corrected card keeps a wrong score with its message, and its link reopens it', async ({ page }) => {
  const team = await openCalculator(page, '/tools/team/');
  await button(team, /^Magneto IQ/).click();
  await team.getByLabel('Energy').fill('9');
  await expect(team.getByLabel('Energy')).toHaveAccessibleDescription('Energy must be from 1 to 8, not 9.');
  await expect(team.locator('.answer')).toContainText('No answer yet');
  await expectAccessible(page);

  // 21 + 18 + 16 + 19, where his grid was 22.
  await team.getByLabel('Energy').fill('7');
  await button(team, 'Copy link').click();
  await expect.poll(() => clipboard(page)).toContain('/tools/team/?v=');
  const linked = await openCalculator(page, await clipboard(page));
  await expect(linked.locator('.answer')).toContainText('74 of 76 points');
  await expect(button(linked, /^Magneto IQ/)).toContainText('7-5-3-6 · corrected');
});

test('a custom card is priced, and is a clone of the character that it is named after', async ({ page }) => {
  const team = await openCalculator(page, '/tools/team/');
  await button(team, 'Remove Blue Beetle').click();
  await pick(team, 'reserve', 'Magneto: Joseph', /^Custom card/);
  await expect(team.getByLabel('Energy')).toBeFocused();
  await team.getByLabel('Energy').fill('6-3-1');
  await expect(team.locator('.answer')).toContainText('66 of 72 points');
  await expect(team.getByRole('list', { name: 'Problems' })).toContainText(
    'Magneto (IQ) and Magneto: Joseph are clones.',
  );
});

test("a card's doubt shows only in the format that it affects", async ({ page }) => {
  const team = await openCalculator(page, '/tools/team/');
  await button(team, 'Remove Blue Beetle').click();
  await team.getByRole('radio', { name: 'New England' }).check();
  await pick(team, 'reserve', 'ripclaw', /^Ripclaw/);
  await expect(team.getByRole('list', { name: 'Take note' })).toContainText('is about a teammate');
  await expect(team.locator('.answer')).toContainText('Team legal, with 1 warning');
  await team.getByRole('radio', { name: 'Official' }).check();
  await expect(team.getByRole('list', { name: 'Take note' })).toHaveCount(0);
});

test('a name that was typed and never chosen is said not to count', async ({ page }) => {
  const team = await openCalculator(page, '/tools/team/');
  await button(team, 'Remove Blue Beetle').click();
  await team.getByRole('combobox', { name: 'Add to the reserve' }).fill('storm');
  await team.getByLabel('Home Base', { exact: true }).focus();
  await expect(team.getByText('not counted until you choose a card')).toBeVisible();
});

test("the chosen format is remembered for the checks' own pages, and never for a link or a ruling", async ({
  page,
}) => {
  const format = (calculator) => calculator.getByRole('radiogroup', { name: 'Format' }).locator('label:has(:checked)');
  const team = await openCalculator(page, '/tools/team/');
  await expect(format(team)).toHaveText('Official');
  const link = await team.getByRole('link', { name: 'Whole deck' }).getAttribute('href');
  await team.getByRole('radio', { name: 'New England' }).check();
  await button(team, 'Reset').click();
  const deck = await openCalculator(page, '/tools/deck/');
  await expect(format(deck)).toHaveText('New England');
  await expect(deck.locator('.answer')).toContainText('Deck legal');
  for (const path of [link, '/r/op-sum-deck-rule/']) {
    await expect(format(await openCalculator(page, path))).toHaveText('Official');
  }
});

test('the New England chapter opens in its own format, and says when a team fails only in the other', async ({
  page,
}) => {
  await page.goto('/overpower/team-building/');
  const team = page.locator('.calculator[data-origin]:not([data-origin="built"])').last();
  await expect(team.locator('.answer')).toHaveText('Team legal 74 of 76 points, 2 left.');
  await team.getByRole('radio', { name: 'Official' }).check();
  // 22 + 18 + 19 + 20
  await expect(team.locator('.answer')).toContainText('79 of 76 points, 3 over. No problem in the New England format.');
});
