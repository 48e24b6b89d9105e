import { expect, expectAccessible, openCalculator, test } from './fixtures.ts';

const button = (within, name) => within.getByRole('button', { name });
const site = (calculator) => calculator.getByLabel('Battlesite', { exact: true });

test('the example shows what is left over, and one tap mends it', async ({ page }) => {
  const check = await openCalculator(page, '/tools/battlesite/');
  const rows = check.getByRole('table', { name: 'Pairing' }).locator('tbody tr');
  await expect(rows).toHaveText([
    /Masque.*No Activator/,
    /No Special.*Neutralized/,
    /Sunder.*Neutralized/,
    /Erg.*Neutralized/,
  ]);
  await expectAccessible(page);

  await button(check, 'Fix it: Swap one Storm: Neutralized Activator for The Morlocks.').click();
  await expect(check.locator('.answer')).toHaveText(
    "Battlesite legal Morlock Tunnels: 3 Specials, 3 Activators. The team's points and clones are not checked here.",
  );
  await expect(rows).toHaveCount(3);
  await button(check, 'Undo the fix').click();
  await expect(rows).toHaveCount(4);
});

test('a team rules out sites, and gets a Battlesite by code and by name', async ({ page }) => {
  const check = await openCalculator(page, '/tools/battlesite/');
  const answer = check.locator('.answer');
  await expect(site(check).locator('optgroup[label="Ruled out"]')).toContainText('Latveria');
  await site(check).selectOption('Wakanda');
  for (const name of ['Remove Special 3', 'Remove Special 2']) await button(check, name).press('Enter');
  await button(check, '+ Vision').click();
  await button(check, 'Fill in Activators').click();
  await expect(answer).toContainText('No problem found; 1 not checked');

  await check.getByLabel('Special 2: code').fill('AA');
  await expect(check.getByRole('list', { name: 'Problems' })).toContainText('The code AA may appear only once');
  await check.getByLabel('Special 2: code').fill('ZZ');
  await expect(check.getByRole('list', { name: 'Not checked' })).toContainText('no Vision Special with that code');
  await check.getByLabel('Special 2: code').fill('AG');
  await expect(answer).toContainText('Battlesite legal Wakanda: 2 Specials, 2 Activators.');

  await check.getByText('Pick Specials by name').click();
  await check.getByLabel('Find a Special').fill('android end');
  await button(check, /^Android Endurance/).click();
  await expect(check.getByLabel('Special 3: code')).toHaveValue('EK');
  await expect(check.getByLabel('Special 3: OPD')).toBeChecked();
  await button(check, 'One more Vision').click();
  await check.getByText('Show the allowed Activators').click();
  await button(check, /Beyonder.*One extra/).click();
  await expect(answer).toContainText('Battlesite legal Wakanda: 3 Specials, 3 Activators and Beyonder.');
  await expectAccessible(page);

  await check.getByRole('link', { name: 'Whole deck' }).click();
  await expect(page.getByRole('group', { name: 'Specials under the site: 3' })).toContainText('Android Endurance');
  await expect(page.locator('.answer')).toContainText('Legal as far as entered');
});

test('"Fill in Activators" says why no legal set exists, until one does', async ({ page }) => {
  const check = await openCalculator(page, '/tools/battlesite/');
  await site(check).selectOption('Wakanda');
  await button(check, 'Fill in Activators').click();
  await expect(check).toContainText('No legal set exists. Nobody at Wakanda can fetch Morlocks DQ (Masque)');
  await button(check, 'Remove Special 3').click();
  await expect(check).not.toContainText('No legal set exists');
  await button(check, 'One fewer Storm: Neutralized').click();
  await expect(check.locator('.answer')).toContainText('Battlesite legal Wakanda');
});

test('a mend that takes a character off the team leaves the reserve in reserve', async ({ page }) => {
  const check = await openCalculator(page, '/tools/battlesite/');
  await site(check).selectOption('Latveria');
  await check.getByText('Show the allowed Activators').click();
  await button(check, /Doctor Doom.*2099/).click();
  await button(check, /Silver Surfer.*IQ/).click();
  await button(check, 'Fix it: Take Mr. Fantastic (IQ), Invisible Woman (IQ) and Thing (IQ) off the team.').click();
  await check.getByText('Team (official): Namor').click();
  await expect(check.getByRole('group', { name: 'Reserve' })).toContainText('Namor');
});

test('a Special with no owner gets a message at its field', async ({ page }) => {
  const check = await openCalculator(page, '/tools/battlesite/');
  await button(check, '+ Other').click();
  await expect(check.getByLabel('Special 4: owner')).toHaveAccessibleDescription('Say whose Special this is.');
  await page.keyboard.type('Thor');
  await expect(check.getByRole('list', { name: 'Problems' })).toContainText(
    'No Activator for Morlocks DQ (Masque) and Thor Special',
  );
});

test('typed codes bring their One Per Deck marks, and a correction outlives a reload', async ({ page }) => {
  const check = await openCalculator(page, '/tools/battlesite/');
  await button(check, 'Start empty').press('Enter');
  await site(check).selectOption('Wakanda');
  for (const [owner, code] of [
    ['Vision', 'ek'],
    ['Black Panther', 'lr'],
  ]) {
    await button(check, `+ ${owner}`).press('Enter');
    await expect(check.locator('.code').last()).toBeFocused();
    await page.keyboard.type(code);
  }
  await expect(check.getByRole('list', { name: 'Problems' })).toContainText('only one One Per Deck Special, and has 2');
  await check.getByLabel('Special 2: OPD').uncheck();
  await expect(check.getByRole('list', { name: 'Not checked' })).toContainText('differs from the listed card');
  await page.reload();
  await expect(check.getByRole('list', { name: 'Not checked' })).toContainText('differs from the listed card');
  await expect(check.getByLabel('Special 2: OPD')).not.toBeChecked();
});
