import { expect, expectAccessible, test } from './fixtures.ts';

const rows = (page) => page.locator('.characters tbody tr:not([hidden])');
const ids = (page) => rows(page).evaluateAll((all) => all.map((row) => row.id));

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('every card is there with its prices, and no dead control', async ({ page }) => {
    await page.goto('/overpower/characters/');
    await expect(rows(page)).toHaveCount(329);
    await expect(page.locator('#banshee-iq td')).toHaveText(['20', '17', '17', '19', '3']);
    await expect(page.locator('#beyonder-promo td')).toHaveText(['–', '–', '28', '28', '–']);
    await expect(page.locator('.card-filters')).toBeHidden();
    await expect(page.locator('.characters button')).toHaveCount(0);
  });
});

test('sorted by saving, the nine named cards and IQ Vision lead with 5, and nobody saves 6', async ({ page }) => {
  await page.goto('/overpower/characters/');
  await page.getByRole('button', { name: 'Points saved' }).click();
  await expect(page.getByRole('columnheader', { name: 'Points saved' })).toHaveAttribute('aria-sort', 'descending');
  const named = 'team-x-promo new-warriors-mn mr-sinister-ps apocalypse-iq cable-op ghost-rider-ps vision-mc';
  const order = await ids(page);
  expect(order.slice(0, 10).sort()).toEqual(
    [...named.split(' '), 'comm-gordon-and-the-gcpd-dc', 'deathlok-cl', 'vision-iq'].sort(),
  );
  expect(order.at(-1)).toBe('beyonder-promo');
  const savings = await page.locator('.characters td:last-child').allTextContents();
  expect(savings.slice(0, 11)).toEqual([...Array(10).fill('5'), '4']);
});

test('filters combine, a row opens in the calculator, and Back keeps the view', async ({ page }) => {
  await page.goto('/overpower/characters/');
  await expect(page.getByRole('button', { name: 'Cap' })).toBeVisible();
  await page.getByRole('searchbox', { name: 'Name' }).fill('dr doom');
  await expect.poll(() => ids(page)).toEqual(['doctor-doom-op', 'doctor-doom-iq', 'doctor-doom-2099-cl']);
  await page.getByLabel('Highest price').selectOption('19');
  await page.getByRole('combobox', { name: /^Set/ }).selectOption('IQ');
  await expect(page.getByRole('status')).toHaveText('1 of 329 cards.');
  await expectAccessible(page);

  await rows(page).getByRole('cell').first().click();
  await expect(page.locator('.answer')).toHaveText('Front line 19, reserve 20');
  await expect(page.getByRole('combobox', { name: 'Character' })).toHaveValue('Doctor Doom');
  await page.goBack();
  await expect.poll(() => ids(page)).toEqual(['doctor-doom-iq']);
});
