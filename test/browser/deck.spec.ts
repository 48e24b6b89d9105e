import { clipboard, expect, expectAccessible, openCalculator, test } from './fixtures.ts';

const button = (within, name) => within.getByRole('button', { name });
const TABLES = '**/_astro/logic.*';

test('the example is answered without the tables, which load at the first touch', async ({ page }) => {
  const bodies = [];
  page.on('response', (response) => response.url().endsWith('.js') && bodies.push(response.text().catch(() => '')));
  const hasTable = async () => (await Promise.all(bodies)).some((body) => body.includes('Crusher Creel'));
  const { promise: asked, resolve: release } = Promise.withResolvers();
  await page.route(TABLES, (route) => asked.then(() => route.continue()));
  const deck = await openCalculator(page, '/tools/deck/');
  const answer = deck.locator('.answer');
  await expect(answer).toHaveText('Deck legal 75 of 76 points, 1 left; 51 cards.');
  expect(await hasTable()).toBe(false);

  await button(deck, 'One more Master of Magnetism').click();
  await expect(answer).toContainText('Still checking');
  await expect(deck.getByRole('group', { name: 'Master of Magnetism' })).toContainText('Magneto · HN · One Per Deck');
  await expect(button(deck, 'Quote')).toBeDisabled();
  release();
  await expect(answer).toContainText('Not legal: 1 problem');
  expect(await hasTable()).toBe(true);
  await button(deck, 'Fix it: Keep one').click();
  await expect(answer).toContainText('Deck legal');
});

test('where the tables cannot load, a link gets no verdict, and a reload loses nothing', async ({ page }) => {
  const deck = await openCalculator(page, '/tools/deck/');
  await button(deck, 'Remove Flight').click();
  await expect(deck.locator('.answer')).toContainText('Not legal');
  await page.route(TABLES, (route) => route.abort());
  await page.reload();
  await expect(deck.locator('.answer')).toContainText('Not checked yet The rules could not load');
  await page.unroute(TABLES);
  await page.reload();
  await expect(deck.getByRole('list', { name: 'Problems' })).toContainText('2 Specials');
});

test('a player picks real cards, and is told beforehand which would break a rule', async ({ page }) => {
  const deck = await openCalculator(page, '/tools/deck/');
  const answer = deck.locator('.answer');
  await deck.getByText('Add Specials to the site').click();
  await button(deck, /^Vision$/).click();
  await expect(button(deck, /^Calculated Attack/)).toContainText('The code AA is already on Storm AA');
  await expect(button(deck, /^Intangible Strike/)).toContainText('already has a One Per Deck Special');
  await button(deck, /^Phase Form/).dblclick();
  await expect(deck.getByRole('group', { name: 'Specials under the site: 4' })).toBeVisible();
  await expect(answer).toContainText('Not legal: 1 problem');
  await button(deck.getByRole('group', { name: 'Activators that fit' }), 'Vision (IQ)').click();
  await expect(answer).toContainText('Deck legal 75 of 76 points, 1 left; 52 cards.');

  await deck.getByText("Add the team's Specials").click();
  await deck.getByLabel('Find a Special for the team').fill('Zap');
  await button(deck.getByRole('group', { name: /^The team's Specials/ }), 'Add a custom Special').click();
  await expect(deck.getByLabel('Whose')).toBeFocused();
  await page.keyboard.type('Jubilee');
  await expect(answer).toContainText('No problem found; 1 not checked');

  await deck.getByText('Add Power and Universe cards').click();
  await button(deck, 'Add Any-Power 7').click();
  await expect(deck.getByRole('group', { name: 'Any-Power 7 Power card' })).toContainText('See problem 1');
  await deck.getByText('Add Events and other cards').click();
  await button(deck, /^Misguided Efforts/).click();
  await expectAccessible(page);

  await button(deck, 'Copy link').click();
  await expect.poll(() => clipboard(page)).toContain('/tools/deck/?v=');
  await openCalculator(page, await clipboard(page));
  await expect(answer).toContainText('Not legal: 1 problem 75 of 76 points, 1 left; 55 cards.');
});

test("an outsider's Special is a problem with a mend, and no Events is a choice", async ({ page }) => {
  const deck = await openCalculator(page, '/tools/deck/');
  const answer = deck.locator('.answer');
  await deck.getByText("Add the team's Specials").click();
  await deck.getByLabel('Find a Special for the team').fill('Berserk Attack');
  await button(deck, /^Berserk Attack.*Nobody on the team/).click();
  await expect(answer).toContainText('Not legal: 1 problem');
  await expect(deck.getByRole('list', { name: 'Problems' }).locator('a[href$="/r/op-meta-102/"]')).toBeVisible();
  await button(deck, 'Fix it: Take out Wolverine').click();
  await button(deck, 'Remove A Call to Arms').click();
  await button(deck, 'One more Airgun').click();
  await expect(answer).toHaveText('Deck legal 75 of 76 points, 1 left; 51 cards.');
});

// A version 1 link: a team, Wakanda with Flight, Any Hero's Confusion in the draw pile, and the tick that it set.
const TICKED_BY_ITS_CARD =
  '/tools/deck/?v=1.1.3.magneto-iq.0.deadpool-iq.0.jubilee-iq.0.1.blue-beetle-jla.0.-.wakanda.1.k6dm7.0.1.1.storm-iq.0.1.1.-.2.ta5xd.0.1.pbk4d.0.1.-.0.0.0.0.0et49kv';

test('the Any-Character tick follows the cards, until there are none', async ({ page }) => {
  const deck = await openCalculator(page, TICKED_BY_ITS_CARD);
  const answer = deck.locator('.answer');
  const tick = deck.getByLabel('It has Any-Character Specials');
  await expect(answer).toContainText('Not legal: 1 problem');
  await expect(tick).toBeChecked();
  await expect(tick).toBeDisabled();
  await button(deck, 'Remove Confusion').click();
  await expect(tick).not.toBeChecked();
  await expect(answer).toContainText('Legal as far as entered');
  await button(deck, /^Undo/).click();
  await expect(tick).toBeChecked();
  await button(deck, 'Fix it: Take out Any Hero').click();
  await expect(tick).not.toBeChecked();

  await tick.check();
  await button(deck, 'Remove Repel Object').click();
  await expect(tick).toBeChecked();
  await expect(answer).toContainText('Not legal: 1 problem');
});

test('a team gains a Battlesite in the next view, keeps it through Back, and is one deck', async ({ page }) => {
  const turnTo = (name) => page.getByRole('navigation', { name: 'Views of this deck' }).getByText(name).click();
  const site = page.getByLabel('Battlesite', { exact: true });
  await button(await openCalculator(page, '/tools/team/'), /^Magneto( \(IQ\))? (Cheapest )?\d/).click();
  await turnTo('Battlesite');
  await site.selectOption('The Sewer');
  await page.goBack();
  await expect(page.locator('.answer')).toContainText('Its Battlesite is not checked here.');
  await turnTo('Whole deck');
  await expect(page.getByRole('group', { name: 'Reserve', exact: true })).toContainText('Magneto');

  await page.getByLabel('Deck name').fill('Iron Will');
  await button(page, 'My decks').click();
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(page.getByRole('list', { name: 'Saved decks' })).toContainText('Iron Will');
  await expect(await openCalculator(page, '/tools/battlesite/')).toHaveAttribute('data-origin', 'draft');
  await expect(site).toHaveValue('the-sewer');
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test("the page shows its example's cards and answer", async ({ page }) => {
    await page.goto('/tools/deck/');
    await expect(page.locator('.answer')).toContainText('Deck legal');
    await expect(page.getByText('Gravity Alteration')).toBeVisible();
    await expect(page.getByLabel('Battlesite', { exact: true })).toHaveValue('wakanda');
  });
});

test("the site's picker says why Wakanda offers the Morlocks and not Klaw", async ({ page }) => {
  const deck = await openCalculator(page, '/tools/deck/');
  await deck.getByText('Add Specials to the site').click();
  await expect(deck.locator('.card-browser')).toContainText(
    'Storm: Neutralized can fetch Morlocks Specials that are not One Per Deck. The card list has no Klaw Activator.',
  );
});

test('a picked Teamwork may have a type and a level, or neither', async ({ page }) => {
  const deck = await openCalculator(page, '/tools/deck/');
  await deck.getByText('Add Power and Universe cards').click();
  await deck.getByRole('radio', { name: 'Teamwork' }).check();
  await button(deck, 'Add Teamwork card').click();
  await deck.getByRole('radio', { name: 'Strength' }).check();
  await button(deck, 'Add Strength 6 Teamwork card').click();
  for (const name of ['Teamwork card', 'Strength 6 Teamwork card']) {
    await expect(deck.getByRole('group', { name, exact: true })).toBeVisible();
  }
});

test('the draw pile keeps its width where its heading wraps', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const deck = await openCalculator(page, '/tools/deck/');
  const widthOf = async (name) => (await deck.getByRole('group', { name }).boundingBox()).width;
  expect(await widthOf(/^Power and Universe cards/)).toBe(await widthOf(/^Specials under the site/));
});
