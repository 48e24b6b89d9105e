import { expect, expectAccessible, test } from './fixtures.ts';

for (const stuck of ['', ').']) {
  test(`a link to a ruling in its chapter${stuck && ', with punctuation stuck on,'} lands below the header, highlighted`, async ({
    page,
  }) => {
    await page.goto(`/overpower/battlesites-and-home-bases/#op-example-sewer${stuck}`);
    const heading = page.locator('#op-example-sewer:target');
    await expect(heading).toBeInViewport();
    const header = await page.locator('.masthead').boundingBox();
    expect((await heading.boundingBox()).y).toBeGreaterThan(header.height);
    expect(await heading.evaluate((node) => getComputedStyle(node.parentElement, '::before').borderTopWidth)).toBe(
      '2px',
    );
  });
}

test.describe('on a wide screen', () => {
  test.use({ viewport: { width: 1280, height: 800 } });

  test('the sidebar and "On this page" are in view', async ({ page }) => {
    await page.goto('/overpower/passing/');
    await expect(page.getByRole('navigation', { name: 'Site' }).getByRole('link', { name: 'Reneges' })).toBeVisible();
    await page.getByRole('navigation', { name: 'On this page' }).locator('[href="#op-both-pass"]').click();
    await expect(page.locator('#op-both-pass')).toBeInViewport();
    await expectAccessible(page);
  });

  test('a reference previews its verdict and marks on hover, and Escape puts it away', async ({ page }) => {
    await page.goto('/r/op-dead-is-dead/');
    const reference = page.locator('main a.ref[href="/r/op-example-rogue/"]').first();
    await reference.hover();
    await expect(page.getByRole('tooltip')).toContainText(/Superseded \(our reading\).*Official.*8 Strength/);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('tooltip')).toBeHidden();
    await page.mouse.move(0, 0);
    await reference.hover();
    await expect(page.getByRole('tooltip')).toBeVisible();
    // Last, because it resizes the window, and that puts a preview away too.
    await expectAccessible(page);
  });

  test('a term previews its definition on keyboard focus', async ({ page }) => {
    await page.goto('/r/op-battlesite-ratio/');
    const term = page.locator('a.term[href$="#activator"]');
    await page.keyboard.press('Tab');
    await term.focus();
    await expect(term).toHaveAccessibleDescription(/^Activator.*Battlesite/);
    await term.blur();
    await expect(page.getByRole('tooltip')).toBeHidden();
  });
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  test('a reference simply opens', async ({ page }) => {
    await page.goto('/r/op-example-rogue/');
    await page.locator('.replaced a.ref').tap();
    await expect(page).toHaveURL('/r/op-dead-is-dead/');
  });
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the menu and the pager lead through the chapters', async ({ page }) => {
    await page.goto('/r/op-grunge/');
    await page.getByRole('button', { name: 'Menu' }).click();
    await page.getByRole('navigation', { name: 'Site' }).getByRole('link', { name: 'New England format' }).click();
    await page.getByRole('button', { name: 'Menu' }).click();
    await page.getByRole('navigation', { name: 'Site' }).getByRole('link', { name: '32. Character cost' }).click();
    await page.getByRole('link', { name: /Next/ }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Cost caps');
  });

  for (const aid of ['may-i-pass', 'negate-or-defend', 'renege', 'who-wins']) {
    test(`the aid "${aid}" leads to one outcome that links its ruling`, async ({ page }) => {
      await page.goto(`/overpower/aids/${aid}/`);
      const outcome = page.locator('.outcome:visible');
      await expect(outcome).toHaveCount(0);
      while ((await outcome.count()) === 0)
        await page.locator('fieldset:visible').last().locator('> label').last().click();
      await expect(outcome.getByRole('link').first()).toHaveAttribute('href', /^\/r\/op-/);
      await page.getByRole('button', { name: 'Start again' }).click();
      await expect(outcome).toHaveCount(0);
    });
  }
});

for (const path of [
  '/',
  '/tools/',
  '/sources/',
  '/r/',
  '/omnicards/',
  '/overpower/knockouts/',
  '/cosmic-encounter/powers-and-edicts/',
  '/omnicards/setup-and-turns/',
  '/jags/glossary/',
  '/jags/print/',
  '/cosmic-encounter/corrections/',
  '/overpower/aids/renege/',
  '/r/op-example-rogue/',
  '/r/jags-example-dragon/',
]) {
  test(`${path} is accessible`, async ({ page }) => {
    expect((await page.goto(path)).status()).toBe(200);
    await expectAccessible(page);
  });
}

test("a game's corrections lead to their sections on a phone", async ({ page }) => {
  await page.goto('/overpower/corrections/');
  await page.locator('summary', { hasText: 'On this page' }).click();
  await page.getByRole('link', { name: /^Our readings/ }).click();
  await expect(page.locator('#readings')).toBeInViewport();
});

test('the open menu is accessible', async ({ page }) => {
  await page.goto('/r/op-grunge/');
  await page.getByRole('button', { name: 'Menu' }).click();
  await expectAccessible(page);
});

test("an aid's outcome comes into view on a phone", async ({ page }) => {
  await page.goto('/overpower/aids/may-i-pass/');
  const outcome = page.locator('.outcome:visible');
  while ((await outcome.count()) === 0) await page.locator('fieldset:visible').last().locator('> label').last().click();
  await expect(outcome).toBeInViewport({ ratio: 1 });
});
