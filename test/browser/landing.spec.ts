import { expect, expectAccessible, test } from './fixtures.ts';

const PHONE = { width: 375, height: 667 };
const screensOf = (page) => page.evaluate(() => document.documentElement.scrollHeight / innerHeight);
const inMain = (page, name) => page.getByRole('main').getByRole('link', { name }).first();

test.use({ viewport: PHONE });

test('Home has search, the games and six calculators, within three screens', async ({ page }) => {
  await page.goto('/');
  expect(await screensOf(page)).toBeLessThanOrEqual(3);
  await expect(page.getByRole('searchbox')).toBeInViewport();
  await expect(page.locator('.games strong')).toHaveText(['OverPower', 'Cosmic Encounter', 'JAGS', 'OmniCards']);
  await expect(page.locator('.featured strong')).toHaveText([
    'Cost cap',
    'Deck check',
    'Battlesite',
    'Draw odds',
    'Overkill',
    'A-Cost',
  ]);
});

for (const [game, texts] of Object.entries({
  overpower: { 'Official rulings': 'battlesites-and-home-bases', 'New England format': 'team-building' },
  'cosmic-encounter': { 'Overkill cards': 'overkill-basics' },
  jags: { 'A-Cost rules': 'a-cost-basics' },
  omnicards: { 'The rules': 'setup-and-turns' },
})) {
  test(`${game} has three ways in and its rule texts, within five screens, and numbers its chapters as print does`, async ({
    page,
  }) => {
    await page.goto(`/${game}/print/`);
    const printed = await page.locator('.chapter-title[id^=chapter-]').allInnerTexts();
    await page.goto(`/${game}/`);
    expect(await screensOf(page)).toBeLessThanOrEqual(5);
    for (const way of ['Learn to play', 'Settle a dispute', 'Look up or check'])
      await expect(inMain(page, way)).toBeInViewport();
    for (const [title, first] of Object.entries(texts))
      await expect(page.getByRole('heading', { name: title, exact: true }).getByRole('link')).toHaveAttribute(
        'href',
        `/${game}/${first}/`,
      );
    await expect(page.locator('.part li')).toHaveText(printed);
    expect(printed.map((title) => parseInt(title))).toEqual(printed.map((_, place) => place + 1));
    await expectAccessible(page);

    await page.goto(await page.locator('.part li a').last().getAttribute('href'));
    await expect(page.locator('#menu [aria-current=page]')).toHaveText(printed.at(-1));
  });
}

test("a game's own search box searches that game", async ({ page }) => {
  await page.goto('/cosmic-encounter/');
  await page.getByRole('searchbox').fill('who wins a tie');
  await page.getByRole('button', { name: 'Find' }).click();
  await expect(page.getByLabel('Game', { exact: true })).toHaveValue('cosmic-encounter');
});
