import { readFile } from 'node:fs/promises';
import { clipboard, expect, expectAccessible, openCalculator, test } from './fixtures.ts';

const power = (calculator, name) => calculator.getByRole('group', { name, exact: true });
const button = (calculator, name) => calculator.getByRole('button', { name });
const answer = (calculator) => calculator.locator('.answer');
const names = (calculator) => calculator.locator('.bill tbody td:first-child');

const DRAGON = `Attack\tA-Cost\tWeapon?\tFiery?
Great Size and Strength\t+32 AP\tNo\tNo
Flame Breath\t18 AP\tYes\tYes
Claws and Teeth\t+8 AP\tYes\tNo
Smashing Tail\t+10 AP\tYes\tNo
Roar\tloud\tYes\tYes`;

test("the gunfighter's bill follows the draft's three cases", async ({ page }) => {
  const calculator = await openCalculator(page, '/r/jags-example-gunfighter/');
  await expect(answer(calculator)).toHaveText('25 AP, saving 8 Top attack: Six Shooter, A-Cost 15.');
  await power(calculator, 'Katana').getByLabel('List price').fill('18 AP');
  await expect(answer(calculator)).toHaveText('29 AP, saving 10 Top attack: Katana, A-Cost 18.');
  for (const trait of ['Gunslinger', 'Dead-Eye']) {
    await power(calculator, trait).getByRole('checkbox', { name: 'Katana' }).check();
  }
  await expect(answer(calculator)).toHaveText('33 AP, saving 6 Top attack: Katana, A-Cost 24.');
});

test("an attack's ticks outlive renaming, moving and an undone removal", async ({ page }) => {
  const calculator = await openCalculator(page, '/tools/a-cost/');
  const name = calculator.getByLabel('Attack name').first();
  await name.fill('');
  await name.fill('Colt');
  await button(calculator, 'Move Colt down').click();
  await page.keyboard.press('Enter');
  await expect(names(calculator)).toHaveText(['Gunslinger', 'Dead-Eye', 'Colt', 'Katana']);
  await button(calculator, 'Remove Colt').click();
  await expect(calculator).toContainText('Gunslinger boosts nothing');
  await button(calculator, 'Remove Katana').click();
  await button(calculator, 'Undo removing Katana').click();
  await button(calculator, 'Undo removing Colt').click();
  await expect(names(calculator)).toHaveText(['Gunslinger', 'Dead-Eye', 'Colt', 'Katana']);
  await expect(answer(calculator)).toHaveText('25 AP, saving 8 Top attack: Colt, A-Cost 15.');
});

test('a new power that becomes free is marked, and the floor charges 1 for it', async ({ page }) => {
  const calculator = await openCalculator(page, '/tools/a-cost/');
  await button(calculator, 'Add attack').click();
  await expect(answer(calculator)).toContainText('25 AP');
  await page.keyboard.type('Dart');
  await page.keyboard.press('Tab');
  await page.keyboard.type('1');
  await expect(names(calculator).last()).toHaveText('Dart Now free');
  await calculator.getByRole('checkbox', { name: 'Floor of 1' }).check();
  await expect(answer(calculator)).toContainText('26 AP');
});

test('a tie shows the other bill', async ({ page }) => {
  const calculator = await openCalculator(page, '/tools/a-cost/');
  await calculator.getByText('Compare the attacks').click();
  await expect(calculator.getByRole('figure')).toHaveCount(2);
  await power(calculator, 'Katana').getByLabel('List price').fill('');
  await power(calculator, 'Katana').getByLabel('List price').fill('15');
  await expect(answer(calculator)).toContainText('Top attack (tied)');
  await expect(calculator.getByText('Tied: 26 AP if top')).toBeVisible();
});

test('an A-Cost above the list price is named at its field', async ({ page }) => {
  const calculator = await openCalculator(page, '/tools/a-cost/');
  const aCost = power(calculator, 'Gunslinger').getByLabel('A-Cost');
  await aCost.fill('+9');
  await expect(aCost).toHaveAccessibleDescription(
    'Gunslinger: A-Cost is part of the list price, so 9 cannot be above 8.',
  );
  await expect(answer(calculator)).toContainText('No answer yet Gunslinger:');
  await aCost.fill('four');
  await expect(answer(calculator)).toContainText('No answer yet Gunslinger: A-Cost must be');
  await expectAccessible(page);
});

async function openImport(page) {
  const calculator = await openCalculator(page, '/tools/a-cost/');
  await calculator.getByText('Import or export').click();
  return {
    calculator,
    box: calculator.getByLabel('Paste a table'),
    status: calculator.locator('form').getByRole('status'),
  };
}

const choose = (calculator, question, choice) =>
  calculator.getByRole('radiogroup', { name: question }).getByRole('radio', { name: choice }).check();

test('a pasted dragon is asked about in turn, and its import can be undone', async ({ page }) => {
  const { calculator, box } = await openImport(page);
  await box.fill(DRAGON);
  await expect(calculator.getByLabel('Fiery?')).toHaveValue('');
  await button(calculator, 'Ignore the other columns').click();
  await expect(calculator).toContainText('Row 6 (Roar): A-Cost must be a whole number of AP, not "loud".');
  await choose(calculator, '1 row cannot be used', 'Leave it out');
  await expect(button(calculator, 'Replace')).toBeDisabled();
  await expectAccessible(page);
  const question = power(calculator, 'Great Size and Strength');
  for (const name of ['Claws and Teeth', 'Smashing Tail', 'Unarmed']) await question.getByLabel(name).check();
  await button(calculator, 'Replace').click();
  await expect(answer(calculator)).toHaveText('51 AP, saving 17 Top attack: Smashing Tail, A-Cost 42.');
  await button(calculator, 'Undo import').click();
  await expect(answer(calculator)).toContainText('25 AP');
});

test('a plain list waits for its kinds, which are asked in view, and Armor is paid in full', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 760 });
  const { calculator, box } = await openImport(page);
  await box.focus();
  await page.keyboard.insertText('Fire Blast 24 AP\nArmor 16 AP\nKnife 3 AP');
  const question = power(calculator, /^What kind of power/);
  const [shown, dock] = [await question.boundingBox(), await calculator.locator('.dock').boundingBox()];
  expect(shown.y + shown.height).toBeLessThan(dock.y);

  await choose(calculator, 'Armor', 'No attack');
  await expect(button(calculator, 'Replace')).toBeDisabled();
  await button(calculator, 'The rest are attacks').click();
  await expectAccessible(page);
  await button(calculator, 'Replace').click();
  // 24 + 16 + 3 ÷ 3.
  await expect(answer(calculator)).toContainText('41 AP');
});

test('an edit to the text takes back the answers, which were about other rows', async ({ page }) => {
  const { calculator, box } = await openImport(page);
  await box.fill('Gun 9 AP\nAxe 6 AP');
  await button(calculator, 'The rest are attacks').click();
  await expect(button(calculator, 'Replace')).toBeEnabled();
  await box.fill('Gun 9 AP\nArmor 6 AP');
  await expect(button(calculator, 'Replace')).toBeDisabled();
});

test('imported totals keep their Levels, and are not multiplied', async ({ page }) => {
  const { calculator, box } = await openImport(page);
  await box.fill('Power,Kind,Cost,Levels\nRay,Attack,16,2');
  await choose(calculator, 'for one Level, or already totals', 'Totals');
  await button(calculator, 'Replace').click();
  await expect(answer(calculator)).toHaveText('16 AP Top attack: Ray, A-Cost 16.');
  await expect(power(calculator, 'Ray').getByLabel('Levels')).toHaveValue('2');
});

test('Levels typed beside a price give no bill until it is said what the price buys, even after a reload', async ({
  page,
}) => {
  const calculator = await openCalculator(page, '/tools/a-cost/');
  const katana = power(calculator, 'Katana');
  await katana.getByLabel('Levels').fill('2');
  await expect(page).toHaveURL(/\?v=/);
  await page.reload();
  await expect(answer(calculator)).toHaveText('No answer yet Katana: Is 12 AP for one Level, or the total?');
  await expectAccessible(page);
  await choose(katana, 'The price is', 'The total');
  await expect(answer(calculator)).toContainText('25 AP');
  await choose(katana, 'The price is', 'For one Level');
  // The Katana's 24, then 3 for the gun, 4 + 1 for Gunslinger and 2 + 1 for Dead-Eye.
  await expect(answer(calculator)).toContainText('35 AP');
});

test('a link of version 2 has its Levels multiplied, with nothing to ask', async ({ page }) => {
  const calculator = await openCalculator(
    page,
    '/tools/a-cost/?v=2.2.0.Ray.8.-.0.0.0.2.0.1.Gun.9.-.0.0.0.-.0.0.Tex.32.0tf3rtd',
  );
  await expect(answer(calculator)).toHaveText('19 AP of 32, 13 left Top attack: Ray, A-Cost 16.');
  await expect(calculator.getByLabel('Character', { exact: true })).toHaveValue('Tex');
});

test("a GM sees where a player's Paid column is not our bill, before the import and after", async ({ page }) => {
  const { calculator, box } = await openImport(page);
  const rows = calculator.getByRole('table', { name: 'Paid column differs' }).locator('tbody tr');
  await box.fill('Power,Kind,Cost,Paid\nGun,Attack,9,9\nArmor,Other,6,2\nTotal,,15,11');
  await expect(rows.locator('td')).toHaveText(['Armor', '2', '6', 'Total', '11', '15']);
  await expectAccessible(page);
  await button(calculator, 'Replace').click();
  await expect(answer(calculator)).toContainText('15 AP');
  await expect(rows).toHaveCount(2);
});

test('a downloaded table keeps =1+1 as text, and opens as the same worksheet', async ({ page }) => {
  const calculator = await openCalculator(page, '/tools/a-cost/');
  await calculator.getByLabel('Attack name').first().fill('=1+1');
  await calculator.getByText('Import or export').click();
  await button(calculator, 'Copy table').click();
  await expect.poll(() => clipboard(page)).toContain("'=1+1\tAttack\t9\t9");
  const [download] = await Promise.all([page.waitForEvent('download'), button(calculator, 'Download CSV').click()]);
  const buffer = await readFile(await download.path());
  await button(calculator, 'Reset').click();
  await calculator.locator('[type=file]').setInputFiles({ name: 'a-cost.csv', mimeType: 'text/csv', buffer });
  await button(calculator, 'Replace').click();
  await expect(answer(calculator)).toHaveText('25 AP, saving 8 Top attack: =1+1, A-Cost 15.');
});

test('files in other encodings are read, and an oversized one is refused', async ({ page }) => {
  const calculator = await openCalculator(page, '/tools/a-cost/');
  await calculator.getByText('Import or export').click();
  const open = (buffer) =>
    calculator.locator('[type=file]').setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer });
  for (const [text, encoding, name] of [
    ['Power;Cost\nÉpée;9', 'latin1', 'Épée'],
    ['\ufeffPower\tCost\nCleave L½\t9', 'utf16le', 'Cleave L½'],
  ]) {
    await open(Buffer.from(text, encoding));
    await expect(calculator.getByLabel('Paste a table')).toHaveValue(new RegExp(name));
    await button(calculator, 'Replace').click();
    await expect(names(calculator)).toHaveText([name]);
  }
  await open(Buffer.alloc(3_100_000, 'a'));
  await expect(calculator).toContainText('a.csv is over the limit of 1 MB of text.');
});

test("an import leaves nothing of the last one's name, budget or text, and both can be had back", async ({ page }) => {
  const { calculator, box, status } = await openImport(page);
  const [name, budget] = [calculator.getByLabel('Character', { exact: true }), calculator.getByLabel('AP budget')];
  await box.fill('Power,Kind,Cost\nGun,Attack,9\nCharacter,Tex\nAP budget,32');
  await button(calculator, 'Replace').click();
  await expect(answer(calculator)).toContainText('9 AP of 32');
  await expect(status).toHaveText('Imported. Read 1 attack.');
  await expect(status).toBeFocused();

  await box.focus();
  await page.keyboard.insertText('Power,Kind,Cost\nBow,Attack,6');
  await button(calculator, 'Replace').press('Enter');
  await expect(names(calculator)).toHaveText(['Bow']);
  for (const field of [name, budget, box]) await expect(field).toHaveValue('');

  await button(calculator, 'Undo import').click();
  await expect(name).toHaveValue('Tex');
  await expect(status).toBeEmpty();
  await button(calculator, 'Show the last table again').click();
  await page.reload();
  await calculator.getByText('Import or export').click();
  await expect(box).toHaveValue('Power,Kind,Cost\nBow,Attack,6');
});

test('a whole character is typed from empty, and prints alone with every input', async ({ page }) => {
  const calculator = await openCalculator(page, '/tools/a-cost/');
  await button(calculator, 'Start empty').click();
  await calculator.getByLabel('Character', { exact: true }).fill('Smaug');
  await calculator.getByLabel('AP budget').fill('32');
  const add = async (kind, name, fields) => {
    await button(calculator, `Add ${kind}`).click();
    await page.keyboard.type(name);
    for (const [label, text] of Object.entries(fields)) {
      await power(calculator, name).getByRole('textbox', { name: label }).fill(text);
    }
  };
  await add('attack', 'Claws', { 'List price': '12 AP per Level', Levels: '1½' });
  await add('attack', 'Breath', { 'A-Cost': '12' });
  await power(calculator, 'Breath').getByLabel('Kind').selectOption('Periodic');
  await add('other', 'Armor', { 'List price': '20' });
  await expect(answer(calculator)).toHaveText('42 AP of 32, 10 over Top attack: Claws, A-Cost 18.');
  await add('other', 'Slow', { 'List price': '12' });
  await power(calculator, 'Slow').getByRole('button', { name: 'change sign' }).click();
  await expect(answer(calculator)).toContainText('30 AP of 32, 2 left');

  await calculator.getByText('Import or export').click();
  await button(calculator, 'Print a character sheet').click();
  await page.evaluate(() => scrollTo(0, 0));
  await expectAccessible(page);
  await page.emulateMedia({ media: 'print' });
  expect((await page.locator('body').innerText()).replace(/\s+/g, ' ')).toMatch(
    /^Smaug 30 AP spent\. Budget 32 AP: 2 left\. .*no floor.* Claws attack 1\.5 18 12 a Level .* Breath Periodic attack 12 12 4 Armor no attack 20 0 20 Slow no attack -12 0 -12 Total .*Breath is Periodic.*jags-one-third\/$/,
  );
});
