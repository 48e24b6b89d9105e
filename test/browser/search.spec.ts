import { devices } from '@playwright/test';
import { gzipSync } from 'node:zlib';
import { clipboard, expect, expectAccessible, test } from './fixtures.ts';

const FIRST_SEARCH_BYTES = 60_000;
const INDEX = '**/search/*/parts/words-*';

const field = (page) => page.getByRole('searchbox', { name: 'Search the rulings' });
const results = (page) => page.getByRole('list', { name: 'Search results' }).getByRole('link');
const shortcuts = (page) => page.getByRole('list', { name: 'Calculators, chapters and terms' }).getByRole('link');
const list = (page, name) => page.getByRole('list', { name });
const status = (page) => page.getByRole('status');
const expectFirst = (page, id) => expect(results(page).first()).toHaveAttribute('href', `/r/${id}/`);

test('search loads only when reached for, and a long question has its answer within the budget', async ({ page }) => {
  const responses = [];
  page.on('response', (response) => responses.push(response));
  await page.goto('/r/op-renege/', { waitUntil: 'networkidle' });
  expect(responses.splice(0).filter((response) => /search|pagefind/.test(response.url()))).toEqual([]);

  await page.getByRole('button', { name: 'Search' }).click();
  await field(page).fill('can I run two wolverines togther on one team');
  await expect(status(page)).toHaveText(/\d results?$/);
  await expect(list(page, 'Search results')).toContainText(/clone|main name/i);
  await page.waitForLoadState('networkidle');
  const sizes = await Promise.all(responses.map(async (response) => gzipSync(await response.body()).length));
  const fetched = responses.map((response) => new URL(response.url()).pathname);
  // A count that missed the index would pass any budget, and a second script would be a second round trip.
  expect(fetched).toContainEqual(expect.stringMatching(/words-\d+\.json$/));
  expect(fetched.filter((path) => /whole|games|pagefind/.test(path))).toEqual([]);
  expect(fetched.filter((path) => path.endsWith('.js'))).toHaveLength(1);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(FIRST_SEARCH_BYTES);
});

test('passages come when they are asked for, at a second try if the first fails', async ({ context }) => {
  // Pagefind's worker also throws its failure where nothing can catch it, so this page is not watched for errors.
  const page = await context.newPage();
  await page.route('**/pagefind-entry.json*', (route) => route.abort(), { times: 1 });
  await page.goto('/search/?q=renege+accident');
  await page.getByRole('button', { name: 'Search the full text' }).click();
  await page.getByRole('button', { name: 'Try the full text again' }).click();
  await expect(list(page, 'In the text').locator('mark').filter({ hasText: 'accidents' }).first()).toBeVisible();
  await expect(list(page, 'In the text').getByRole('link').first()).toBeFocused();
  await expectAccessible(page);

  await field(page).fill('"home base"');
  await expect(list(page, 'In the text').getByRole('link')).toHaveText(Array(3).fill(/… .*home base/i));
  await field(page).fill('"n12"');
  await expect(page.getByText('No passage has these words.')).toBeVisible();
});

test('search answers without WebAssembly, and offers no passages', async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto('/search/?q=can+power+flux+be+avoided');
  await expect(results(page).first()).toContainText('Power Flux is a numerical attack, so it can be avoided');
  await expect(status(page)).toHaveText(/\d results?$/);
  await expect(page.getByRole('button', { name: 'Search the full text' })).toHaveCount(0);
});

test("a subject that we lack brings its own game's coverage, whichever game is being read", async ({ page }) => {
  await page.goto('/r/op-renege/');
  await page.getByRole('button', { name: 'Search' }).click();
  await field(page).fill('lucre');
  await expect(page.getByRole('dialog')).toContainText(/Not covered: Lucre.*Cosmic Encounter\. The Overkill article/s);
});

test('with no answer, the near misses follow the status at once', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await page.goto('/search/?q=can+my+teamwork+be+signed+by+the+artist+in+glitter+pen');
  await expect(status(page)).toHaveText('No ruling here answers this');
  const [line, first] = [await status(page).boundingBox(), await list(page, 'Related').boundingBox()];
  expect(line.height).toBeLessThan(24);
  expect(first.y - line.y).toBeLessThan(90);
});

test('a question that nothing answers is told so, with what is covered and where to ask', async ({ page }) => {
  await page.goto('/search/?q=what+is+a+sealed+OverPower+booster+box+worth+on+ebay');
  await expect(status(page)).toHaveText('No ruling here answers this');
  await expect(results(page)).toHaveCount(0);
  await expect(page.getByText('Not covered: buying, selling and collecting.')).toBeVisible();
  await expect(page.getByText('Where to ask:').getByRole('link').first()).toHaveAttribute('href', /^http/);
  await expectAccessible(page);

  await field(page).fill('meta 77');
  await expect(page.getByText('We lack Meta Rule 77.')).toBeVisible();
  await expect(status(page)).toHaveText('No ruling here answers this');
  await page.getByRole('link', { name: 'Meta Rules by number' }).first().click();
  await expect(page).toHaveURL('/overpower/meta-rules/#rule-77');
});

test("Back returns to the header's search, and to the same place in /search/", async ({ page }) => {
  await page.goto('/r/op-renege/');
  await page.getByRole('button', { name: 'Search' }).click();
  await field(page).fill('attack');
  await page.getByRole('button', { name: 'Show more' }).click();
  await results(page).nth(11).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.goBack();
  await expect(field(page)).toHaveValue('attack');
  await expect(results(page).nth(11)).toBeInViewport();
  await field(page).fill('underverse');
  await page.reload();
  await expect(field(page)).toHaveValue('underverse');
  await page.getByRole('button', { name: 'Close' }).click();
  await expect.poll(() => page.evaluate(() => history.state.search)).toBeUndefined();

  await page.goto('/search/?q=attack');
  await results(page).nth(6).scrollIntoViewIfNeeded();
  const scrolled = await page.evaluate(() => scrollY);
  expect(scrolled).toBeGreaterThan(300);
  await results(page).nth(6).dispatchEvent('click');
  await expect(page).not.toHaveURL(/search/);
  await page.goBack();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(scrolled);
});

test('on a phone, Enter puts the keyboard away and opens nothing', async ({ browser, baseURL }) => {
  const page = await browser.newPage({ ...devices['Moto G4'], baseURL });
  await page.goto('/search/');
  await field(page).fill('gamma terror');
  await page.keyboard.press('Enter');
  await expect(results(page).first()).toBeFocused();
  await expect(page).toHaveURL('/search/?q=gamma+terror');
  await page.close();
});

test('a search that stalls says so, and Escape cancels it', async ({ page }) => {
  await page.clock.install();
  await page.route(INDEX, () => {});
  await page.goto('/search/?q=moon');
  await expect(status(page)).toHaveText('Searching…');
  await page.clock.fastForward(5000);
  await expect(status(page)).toHaveText('Search is slow to load');
  await page.keyboard.press('Escape');
  await expect(status(page)).toHaveText('Search cancelled');

  await page.goto('/r/op-renege/');
  const { promise: released, resolve: release } = Promise.withResolvers();
  await page.route('**/dialog.*.js', (route) => released.then(() => route.continue()));
  await page.keyboard.type('/moon');
  await page.clock.fastForward(4500);
  await expect(page.getByText('Search is slow to load')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByLabel('Loading search')).toBeHidden();
  const late = page.waitForEvent('requestfinished');
  release();
  await late;
  await page.waitForTimeout(200);
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('a very long query is cut before it goes into the address', async ({ page }) => {
  await page.goto('/');
  await field(page).fill('deuce '.repeat(2000));
  await page.keyboard.press('Enter');
  await expect(results(page).first()).toHaveAttribute('href', '/cosmic-encounter/aliens/deuce/');
  await field(page).fill('moon '.repeat(2000));
  await expect(page.getByText('Only the first 300 characters were searched.')).toBeVisible();
  expect(new URL(page.url()).searchParams.get('q')).toHaveLength(300);
});

test('a reader finds and opens a ruling by keyboard alone, and Escape gives the page back', async ({ page }) => {
  await page.goto('/overpower/passing/');
  await page.getByRole('link', { name: 'Tablejudge' }).focus();
  await page.keyboard.press('/');
  await expect(field(page)).toBeFocused();
  await page.keyboard.type('can I negate a negat');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByRole('link', { name: 'Tablejudge' })).toBeFocused();

  await page.keyboard.press('Control+k');
  await expect(status(page)).toHaveText(/\d results$/);
  await page.keyboard.press('End');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowDown');
  await expect(results(page).nth(1)).toBeFocused();
  await page.keyboard.type('e');
  await expect(field(page)).toHaveValue('can I negate a negate');

  // Many rulings have this word, so Enter goes no further than the first. One clear answer is opened.
  await field(page).fill('attack');
  await page.keyboard.press('Enter');
  await expect(results(page).first()).toBeFocused();
  await field(page).fill('underverse');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/r/omni-underverse/');
});

test('a result shows its verdict, game, standing and marks, and can be copied and quoted', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('button', { name: 'Search' }).click();
  const dialog = page.getByRole('dialog', { name: 'Search' });
  await field(dialog).fill('rouge android older ruling example');
  const first = results(page).first();
  await expect(first).toContainText(
    'OverPower Superseded (our reading) Official 1995-1999 edition The older ruling let Rogue',
  );
  await expect(first.locator('mark')).toContainText(['Rogue', 'Android', 'Rogue', 'Android']);
  await expect(dialog).toContainText('Corrected “rouge” to “rogue”.');
  await expectAccessible(page);

  await dialog.getByRole('button', { name: 'Copy link: Dead Is Dead' }).click();
  await expect(dialog.getByText('Link copied')).toBeVisible();
  expect(await clipboard(page)).toMatch(/^http.*\/r\/op-dead-is-dead\/$/);
  await dialog.getByRole('button', { name: 'Quote: Dead Is Dead' }).click();
  await expect(page.locator('dialog[open]:not(.search-box) textarea')).toHaveValue(/both a Spectrum KO/);
  await page.keyboard.press('Escape');
  await expect(dialog).toBeVisible();
});

test("the home page's form leads to results, whose query and filter live in the address", async ({ page }) => {
  await page.goto('/');
  await field(page).fill('artifact');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('status')).toHaveText(/^\d+ results$/);
  await expect(page.getByRole('status')).toHaveText(`${await results(page).count()} results`);

  await page.getByRole('combobox', { name: 'Game' }).selectOption('JAGS');
  await expect(page.getByRole('status')).toHaveText('No results');
  await field(page).fill('wakanda & storm');
  await expect(page).toHaveURL('/search/?q=wakanda+%26+storm&game=jags');
  await page.reload();
  await page.getByRole('button', { name: 'Search all games' }).click();
  await expectFirst(page, 'op-example-wakanda');
  await page.keyboard.press('Control+k');
  await expect(field(page)).toBeFocused();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('cards are results, and calculators, aids and terms stand apart', async ({ page }) => {
  await page.goto('/search/?q=battle+site');
  await expect(shortcuts(page)).toContainText(['Calculator · OverPower Battlesite', 'Term · OverPower Battlesite']);
  await field(page).fill('may I pass');
  await expect(shortcuts(page).first()).toHaveAttribute('href', '/overpower/aids/may-i-pass/');
  await field(page).fill('banshee');
  await expect(results(page).first()).toContainText('IQ 7-5-3-5: 17, or 19 in reserve');
  await expectAccessible(page);
  await results(page).first().click();
  await expect(page).toHaveURL('/overpower/characters/banshee/');
});

test('a full stop after the filter is not part of it', async ({ page }) => {
  await page.goto('/search/?q=attack&game=jags.');
  await expect(page.getByRole('combobox', { name: 'Game' })).toHaveValue('jags');
});

test("Ctrl-K works on a Cyrillic layout, and leaves a Mac's text fields alone", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'platform', { value: 'MacIntel' }));
  await page.goto('/');
  const press = (target, keys) =>
    target.evaluate(
      (element, keys) =>
        !element.dispatchEvent(new KeyboardEvent('keydown', { ...keys, keyCode: 75, bubbles: true, cancelable: true })),
      keys,
    );
  expect(await press(field(page), { key: 'k', ctrlKey: true })).toBe(false);
  expect(await press(page.locator('h1'), { key: 'л', ctrlKey: true })).toBe(true);
  await expect(page.getByRole('dialog', { name: 'Search' })).toBeVisible();
});

test('nonsense gets a suggestion, markup stays text, and an unknown game is ignored', async ({ page }) => {
  await page.goto('/search/?q=homework&game=chess');
  await expect(page.getByRole('status')).toHaveText('No results');
  await expect(page.getByText("Try a card's name")).toBeVisible();
  await field(page).fill('<img src=x onerror=alert(1)> deuce');
  await expect(page.getByText(/Nothing found for .*“img”/)).toBeVisible();
  await expect(page.locator('main img')).toHaveCount(0);
});

test('no number is given while the index is on its way, and only the latest query is answered', async ({ page }) => {
  const { promise: released, resolve: release } = Promise.withResolvers();
  await page.route(INDEX, (route) => released.then(() => route.continue()));
  await page.goto('/search/?q=moon');
  await expect(page.getByRole('status')).toHaveText('Searching…');
  await field(page).fill('deuce');
  release();
  await expect(results(page).first()).toHaveAttribute('href', '/cosmic-encounter/aliens/deuce/');
});

for (const file of [INDEX, '**/contents.json', '**/parts/entries-*']) {
  test(`when ${file} cannot load, search says so and a retry mends it`, async ({ page }) => {
    await page.route(file, (route) => route.abort());
    await page.goto('/search/?q=moon');
    await expect(page.getByRole('status')).toHaveText('Search could not load');
    await page.unroute(file);
    await page.getByRole('button', { name: 'Try again' }).click();
    await expectFirst(page, 'ce-moon');
  });
}

test("an earlier deployment's contents are fetched again", async ({ page, request }) => {
  const json = { ...(await (await request.get('/search/contents.json')).json()), edition: '0000000000' };
  await page.route('**/contents.json', (route) => route.fulfill({ json }), { times: 1 });
  await page.goto('/search/?q=moon');
  await expectFirst(page, 'ce-moon');
});

test('/search/ says so when its script does not load', async ({ page }) => {
  await page.route('**/*.js', (route) => route.abort());
  await page.goto('/search/?q=moon');
  await expect(page.getByText('Search has not loaded.')).toBeVisible();
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the Search button leads to the index of all rulings', async ({ page }) => {
    await page.goto('/r/op-renege/');
    await page.getByRole('button', { name: 'Search' }).click();
    await page.getByRole('link', { name: 'index of all rulings' }).click();
    await expect(page.getByRole('link', { name: 'Two Overkills at a moon' })).toBeVisible();
  });
});

test('keys pressed while search is still loading are kept', async ({ page }) => {
  await page.goto('/r/op-grunge/');
  const { promise: typed, resolve } = Promise.withResolvers();
  await page.route('**/*.js', (route) => typed.then(() => route.continue()));
  await page.keyboard.type('/dead is');
  resolve();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.type(' dead');
  await expect(page.getByRole('dialog').locator('input')).toHaveValue('dead is dead');
  await expect(page.getByRole('list', { name: 'Search results' }).getByRole('link').first()).toContainText(
    'Dead Is Dead',
  );
});
