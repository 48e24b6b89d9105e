import { clipboard, expect, expectAccessible, openCalculator, test } from './fixtures.ts';

const group = (within, name) => within.getByRole('group', { name, exact: true });
const field = (within, label) => within.getByLabel(label, { exact: true });
const button = (within, name) => within.getByRole('button', { name, exact: true });

test.describe('a Prime fight', () => {
  test('follows the TEC grid and a Power, and reopens from its link', async ({ page }) => {
    const calculator = await openCalculator(page, '/tools/prime-fight/');
    await expect(calculator.locator('.answer')).toHaveText('Both live The attacker takes 3. The defender takes 3.');
    await calculator.getByRole('button', { name: /^Defender dies/ }).click();
    await expect(group(calculator, 'Defender').getByRole('radio', { name: 'ATK' })).toBeChecked();
    await field(group(calculator, 'Defender'), 'Power').selectOption('Regeneration');
    await expect(calculator.locator('.answer')).toContainText('The defender takes 5 and returns to hand.');
    await field(group(calculator, 'Attacker'), 'Power').selectOption('Banisher');
    await button(calculator, 'Copy link').click();
    await expect.poll(() => clipboard(page)).toContain('/tools/prime-fight/?');
    const reopened = await openCalculator(page, await clipboard(page));
    await expect(reopened.locator('.answer')).toContainText('The defender takes 5 and goes to the Underverse.');
    await expectAccessible(page);
  });

  test("offers a Mimic its opponent's choices, and withdraws them with the Power", async ({ page }) => {
    const calculator = await openCalculator(page, '/tools/prime-fight/');
    const [attacker, defender] = [group(calculator, 'Attacker'), group(calculator, 'Defender')];
    await field(attacker, 'Power').selectOption('Mimic');
    await field(defender, 'Power').selectOption('Malleability');
    await field(attacker, 'Malleability swaps').selectOption('ATK and DEF');
    await expect(calculator.locator('.answer')).toContainText('The attacker takes no damage. The defender takes no');
    await field(defender, 'Power').selectOption('None or other');
    await expect(field(attacker, 'Malleability swaps')).toHaveCount(0);
    await expect(calculator.locator('.answer')).toContainText('The attacker takes 3. The defender takes 3.');
  });

  test("asks for the ally's stats on Fusion, and keeps a wrong number beside its message", async ({ page }) => {
    const calculator = await openCalculator(page, '/tools/prime-fight/');
    await field(group(calculator, 'Attacker'), 'Power').selectOption('Fusion');
    const ally = group(calculator, "Ally's stats");
    for (const [stat, typed] of Object.entries({ ATK: '2.5', DEF: ' 1 ', SPD: '+1', TEC: '０' })) {
      await field(ally, stat).fill(typed);
    }
    await expect(field(ally, 'ATK')).toHaveAccessibleDescription(
      `The attacker's ally's ATK must be a whole number, not "2.5".`,
    );
    await expect(field(ally, 'ATK')).toHaveValue('2.5');
    await expect(calculator.locator('.answer')).toContainText('No answer yet');
    await expectAccessible(page);
    await field(ally, 'ATK').fill('2');
    await expect(calculator.locator('.answer')).toContainText('The defender takes 5 and goes to the Nexus.');
  });
});

test.describe('a Secondary fight', () => {
  test('takes a new card straight from the keypad, and lists the casualties', async ({ page }) => {
    const calculator = await openCalculator(page, '/tools/secondary-fight/');
    await button(group(calculator, 'Attacker'), 'Add Secondary').click();
    await expect(field(group(group(calculator, 'Attacker'), 'Secondary 2'), 'OM cost')).toBeFocused();
    await page.keyboard.type('1');
    await expect(calculator.getByRole('list', { name: 'The attacker may destroy' })).toHaveText('The 3 + 2');
    const savage = group(group(calculator, 'Defender'), 'Secondary 2');
    await field(savage, 'Power').selectOption('Savage');
    const x = field(savage, 'Savage X: the number on the card');
    await expect(x).toHaveAccessibleDescription(/^Savage X on the defender's card 2 is blank/);
    await x.fill('1');
    await expect(calculator.locator('.answer')).toContainText('The attacker loses its 1.');
    await expectAccessible(page);
  });

  test("offers the table's rule in a duel", async ({ page }) => {
    const calculator = await openCalculator(page, '/tools/secondary-fight/');
    await button(group(calculator, 'Defender'), 'Remove Secondary 1').click();
    await field(group(calculator, 'Attacker'), 'OM cost').fill('4');
    await expect(calculator.locator('.answer')).toHaveText('Attacker wins, 4 to 3 Nobody dies.');
    await calculator.getByLabel("a duel's loser always dies").check();
    await expect(calculator.locator('.answer')).toHaveText('Attacker wins, 4 to 3 The defender loses its 3.');
  });

  test('stops at 30 a side, and says so', async ({ page }) => {
    const calculator = await openCalculator(page, '/tools/secondary-fight/');
    const defender = group(calculator, 'Defender');
    for (let cards = 2; cards < 30; cards++) await button(defender, 'Add Secondary').press('Enter');
    await expect(defender).toContainText('The limit here is 30.');
    await expect(button(defender, 'Add Secondary')).toHaveCount(0);
    await expect(calculator.locator('.answer')).toContainText('Defender wins, 89 to 9');
  });

  test('leads to both attacks across kinds', async ({ page }) => {
    const calculator = await openCalculator(page, '/tools/secondary-fight/');
    await calculator.getByRole('link', { name: 'Prime Slayer', exact: true }).click();
    await field(page, "Prime's level").fill('4');
    await expect(page.locator('.answer')).toContainText('The Slayer dies');
    await expectAccessible(page);
    await calculator.getByRole('link', { name: 'Prime against Secondary' }).click();
    await field(page, "Secondary's Power").selectOption('Drone');
    await expect(page.locator('.answer')).toContainText('It returns to hand.');
    await field(page, "Prime's Power").selectOption('Visionary');
    await expect(page.locator('.answer')).toContainText('The Secondary is captured');
    await expectAccessible(page);
  });
});

test('the score follows a won Plot, and flags a third Prime', async ({ page }) => {
  const calculator = await openCalculator(page, '/tools/score/');
  await expect(calculator.locator('.answer')).toContainText('Player 1 leads, 20.5 to 18.5');
  await button(group(calculator, 'Player 2'), 'Add Plot').click();
  await field(group(calculator, 'Plot 2'), "Won Plot's SP").fill('5');
  await expect(calculator.locator('.answer')).toContainText('Player 2 leads, 23.5 to 20.5');
  await button(group(calculator, 'Player 1'), 'Add Prime').click();
  await expect(calculator.locator('.answer')).toContainText('Not legal: 1 problem');
  await expect(calculator.getByRole('list', { name: 'Problems' })).toContainText(
    'Player 1 has 3 Primes. The limit is 2.',
  );
  await expect(calculator.getByRole('row', { name: 'OM budget' }).getByRole('cell')).toHaveText(['8', '6']);
  await expectAccessible(page);
});

test('the turn and the table are drawn, and described for those who cannot see them', async ({ page }) => {
  await openCalculator(page, '/omnicards/setup-and-turns/');
  await expect(page.getByRole('img', { name: /^One round/ })).toBeVisible();
  await expect(page.getByRole('img', { name: /^The table from your seat/ })).toBeVisible();
  await expect(page.locator('.drawing svg a')).toHaveCount(0);
  await expectAccessible(page);
});
