// The tools that help to build a deck: who fits, which Battlesite, the draw odds, a hand, and the grid of Power cards.
import { clipboard, expect, expectAccessible, openCalculator, test } from './fixtures.ts';

const button = (within, name) => within.getByRole('button', { name });

test('who fits is sifted by a score and a kind of Special, and shows why each card passes', async ({ page }) => {
  const team = await openCalculator(page, '/tools/team/');
  await button(team, 'Remove Jubilee').click();
  const fits = team.getByRole('group', { name: /^Who fits on the front line/ });
  await fits.getByText('Filter', { exact: true }).click();
  await fits.getByLabel('Energy', { exact: true }).selectOption('7+');
  await button(fits, /^Negate$/).click();
  const witch = button(fits, /^Scarlet Witch IQ Energy 7, Fighting 3, Strength 2, Intellect 5/);
  await expect(witch).toContainText('Change Outcome: Negates');
  await expectAccessible(page);

  await fits.getByLabel('Fighting', { exact: true }).selectOption('8+');
  await expect(fits).toContainText('With this filter: no card.');
  await fits.getByLabel('Fighting', { exact: true }).selectOption('Any');
  await witch.dblclick();
  // 22 + 18 + 17 + 19
  await expect(team.locator('.answer')).toContainText('Team legal 76 of 76 points');
  await expect(button(team, 'Remove Scarlet Witch')).toBeInViewport();
  await button(team, 'Remove Scarlet Witch').click();
  await expect(fits).toContainText('Filter (2 on)');
});

test('one tap puts a site into the deck with the wanted Specials and their Activators', async ({ page }) => {
  const deck = await openCalculator(page, '/tools/deck/');
  await deck.getByText('Find a Battlesite by its Specials').click();
  await button(deck, '+ Avoid for a teammate').click();
  await deck.getByLabel('Or their codes').fill('ao, QQQ');
  await expect(deck.getByText('No listed Special has the code "QQQ".')).toBeVisible();
  await deck.getByLabel('Or their codes').fill('ao');
  const first = deck.getByRole('list', { name: 'Locations' }).locator('> li').first();
  await expect(first).toContainText('· AO');
  await expectAccessible(page);

  const name = await first.locator('strong').textContent();
  await button(first, 'Use this site').dblclick();
  await expect(first).toContainText('In the deck');
  await expect(deck.getByLabel('Battlesite', { exact: true }).locator(':checked')).toHaveText(name);
  await expect(deck.getByRole('group', { name: 'Specials under the site: 2' })).toBeVisible();
  // Two Activators, where there were three.
  await expect(deck.locator('.answer')).toContainText(/^Deck legal.* 50 cards/);
  await button(deck, `Undo using ${name}`).click();
  await expect(deck.getByRole('group', { name: 'Specials under the site: 3' })).toBeVisible();
});

test("the deck check's odds follow the deck, and lead to a page that quotes them", async ({ page }) => {
  const deck = await openCalculator(page, '/tools/deck/');
  await deck.getByText('What will I draw?').click();
  const odds = deck.getByRole('group', { name: 'Draw odds' });
  await odds.getByText('The chance of certain cards').click();
  await button(odds, 'Repel Object').click();
  // 1 - (43 × 42 × 41 × 40) / (51 × 50 × 49 × 48)
  await expect(odds).toContainText('At least one in a first hand: 51%');
  // Magneto is 8-5-3-6: seven Energy 8s, seven Intellect 5s and the Any-Power 7.
  await expect(odds).toContainText('Magneto (IQ) can play 15');
  await expectAccessible(page);

  await button(deck, 'One more Repel Object').click();
  // 1 - (44 × 43 × 42 × 41 × 40) / (52 × 51 × 50 × 49 × 48)
  await expect(odds).toContainText('At least one in a first hand: 58%');
  await odds.getByRole('link', { name: 'See the working' }).click();
  await expect(page.locator('.answer')).toContainText('Chance of Repel Object: 58%');
  await button(page, 'Quote').click();
  await expect(page.getByLabel('Preview')).toHaveValue(/\(52 cards\).*at least one Repel Object: 58%/s);
});

test('a dealt hand opens in the hand check with the same discards', async ({ page }) => {
  const draw = await openCalculator(page, '/tools/draw/');
  await button(draw, 'Deal a hand').click();
  const hand = page.getByRole('list', { name: 'The hand' });
  await expect(hand.getByRole('listitem')).toHaveCount(8);
  const discards = await hand.locator('.discard').count();
  await expect(hand.locator('.discard a[href^="/r/"]')).toHaveCount(discards);
  await expectAccessible(page);

  await draw.getByRole('link', { name: 'Change or quote it' }).click();
  await expect(page.locator('.answer')).toContainText(discards ? `Discard ${discards} duplicate` : 'No duplicates');
  await expect(hand.getByRole('listitem')).toHaveCount(8);
});

test('a judge enters a hand in the chapter, and its link opens it again', async ({ page }) => {
  await page.goto('/overpower/discarding/');
  await page.getByText('Enter a disputed hand').click();
  const check = page.getByRole('group', { name: 'Hand check calculator' });
  const answer = check.locator('.answer');
  await button(check, 'Start empty').click();
  await button(check, 'Add Energy 4').click();
  await check.getByLabel('Find a Special').fill('multi 4');
  await button(check, /^MultiPower 4 Power card/).click();
  await check.getByLabel('Find a Special').fill('repel object');
  await button(check, /^Repel Object/).click();
  await expect(answer).toContainText('Discard 1 duplicate');
  await expect(check.locator('.discard a')).toHaveAttribute('href', '/r/op-duplicate-power-cards/');
  await expectAccessible(page);

  await button(check, 'Copy link').click();
  await expect.poll(() => clipboard(page)).toContain('/tools/hand/?v=');
  await openCalculator(page, await clipboard(page));
  await expect(answer).toContainText('Discard 1 duplicate');
  await button(check, 'Remove Energy 4 Power card').click();
  await expect(answer).toContainText('No duplicates found');
});

test('a cell of the grid counts its Power cards, by taps or by a digit', async ({ page }) => {
  const deck = await openCalculator(page, '/tools/deck/');
  const answer = deck.locator('.answer');
  await deck.getByText('Add Power and Universe cards').click();
  await expect(button(deck, 'Add Energy 8')).toHaveText('7');
  await button(deck, 'Add Strength 2').dblclick();
  await expect(button(deck, 'Add Strength 2')).toHaveText('2');
  await page.keyboard.press('5');
  await expect(answer).toContainText('56 cards');
  await deck.getByRole('radio', { name: '−1' }).check();
  await button(deck.getByRole('table'), 'Remove Any-Power 7').dblclick();
  await expect(answer).toContainText('55 cards');
  await expect(deck.getByRole('group', { name: 'Any-Power 7 Power card' })).toHaveCount(0);
});
