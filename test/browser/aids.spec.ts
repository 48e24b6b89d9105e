import { clipboard, expect, expectAccessible, test } from './fixtures.ts';

const outcomeOn = (page) => page.locator('.outcome:visible');
async function answer(page, ...labels) {
  for (const name of labels) await page.getByRole('radio', { name, exact: true }).last().check();
}

test("a chapter's aid survives Back and a reload, and shares its outcome", async ({ page }) => {
  const outcome = outcomeOn(page);
  await page.goto('/overpower/passing/');
  await answer(page, 'No', 'Yes');
  await outcome.getByRole('link').first().click();
  await expect(page).toHaveURL('/r/op-pass-attack-in-hand/');
  await page.goBack();
  await expect(outcome).toContainText('You may not pass.');
  await page.reload();
  await outcome.getByRole('button', { name: 'Quote' }).click();
  await expect(page.getByLabel('Preview')).toHaveValue(
    /in this battle\? Answer: No\..* Answer: Yes\. Outcome: You may not pass\. Passing now would be a renege.*\n.*marked Official/,
  );
  await page.keyboard.press('Escape');
  await outcome.getByRole('button', { name: 'Copy link' }).click();
  await page.getByRole('button', { name: 'Start again' }).click();
  await expect(page).toHaveURL('/overpower/passing/');

  const scripts = [];
  page.on('request', (request) => request.resourceType() === 'script' && scripts.push(request.url()));
  await page.goto(`${await clipboard(page)}).`);
  await expect(outcome).toContainText('You may not pass.');
  await expect(outcome).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(scripts.filter((url) => !/\/(page|aid|aid-link)\./i.test(url))).toEqual([]);

  await page.getByRole('radio', { name: 'Yes' }).first().check();
  await expect(outcome).toContainText('No offensive card may follow a pass');
  await expect(page).toHaveURL(/\/aids\/may-i-pass\/\?a=passed\.\d{8}$/);
});

test('the verdict comes first and in view, however many steps follow, and a lone remark has no number', async ({
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 600 });
  await page.goto('/overpower/aids/who-wins/');
  await answer(page, 'It is not over, or we do not know who won it');
  await expect(outcomeOn(page)).toHaveText(/^\s*Settle the battle first/);
  await expect(outcomeOn(page).locator('strong')).toBeInViewport({ ratio: 1 });
  await expect(outcomeOn(page).getByRole('listitem')).toHaveCount(5);

  await answer(page, 'It is over, and came down to venture totals that are equal');
  await expect(outcomeOn(page)).toContainText('Missions are checked before survivors');
  await expect(outcomeOn(page).getByRole('listitem')).toHaveCount(0);
});

test('a link that is cut short, or older than the wording, says so', async ({ page }) => {
  await page.goto('/overpower/aids/may-i-pass/?a=not-passed.attack-in-hand');
  await expect(page.getByRole('alert')).toContainText('cut short');
  await expect(page.getByRole('radio', { checked: true })).toHaveCount(0);

  await page.goto('/overpower/aids/may-i-pass/?a=not-passed.attack-in-hand.00000000');
  await expect(page.getByRole('alert')).toContainText('has been edited');
  await expect(page.getByRole('alert')).toBeInViewport();
  await expect(outcomeOn(page)).toContainText('You may not pass.');
  await expectAccessible(page);
  await answer(page, 'No');
  await expect(page.getByRole('alert')).toHaveCount(0);
});
