import { clipboard, expect, expectAccessible, openCalculator, test } from './fixtures.ts';

/** By the format in docs/links.md. */
function replyCodeOf(...places) {
  const body = [1, ...places].join();
  const hash = [...body].reduce((sum, sign) => Math.imul(sum ^ sign.charCodeAt(0), 0x01000193), 0x811c9dc5);
  return `${body},${(hash >>> 0).toString(36).padStart(7, '0')}`;
}

const button = (page, name) => page.getByRole('button', { name, exact: true });
const titles = (page) => page.getByRole('list', { name: 'Quotes' }).getByRole('heading');

async function add(page, within = page) {
  await button(within, 'Quote').first().click();
  await button(page, 'Add to reply').click();
}

test('a ruling, a card, an outcome and a calculation are gathered, ordered, copied once and linked', async ({
  page,
  browser,
}) => {
  await page.goto('/r/op-renege/');
  await add(page);
  await button(page, 'Quote').click();
  await expect(page.getByRole('link', { name: 'See it in your reply' })).toBeVisible();
  await page.goto('/overpower/characters/magneto/');
  await add(page, page.locator('section:has(> #magneto-power-flux) > .actions'));
  await page.goto('/overpower/aids/may-i-pass/');
  await page.getByLabel('Yes').first().check();
  await add(page, page.locator('.outcome:visible'));
  const overkill = await openCalculator(page, '/tools/overkill/');
  await overkill.getByRole('button', { name: 'Defense tokens: 2' }).click();
  await add(page);
  await openCalculator(page, '/tools/team/');
  await add(page);

  await page.getByRole('link', { name: 'Reply 5' }).click();
  await button(page, 'Copy reply').waitFor();
  await button(page, 'Move up: quote 4').press('Enter');
  await expect(button(page, 'Move up: quote 3')).toBeFocused();
  const order = [
    'What a renege is',
    /^Power Flux/,
    'Overkill calculator',
    "Judge's aid: May I pass?",
    'Team calculator',
  ];
  await expect(titles(page)).toHaveText(order);
  await expectAccessible(page);
  await page.getByLabel('Plain text').check();
  await button(page, 'Copy reply').click();
  const reply = await clipboard(page);
  // Two tokens, doubled.
  expect(reply).toMatch(/^1\. What a renege is\n.*3\. Overkill calculator\n.*the defense draws 4 cards/s);

  const other = await (await browser.newContext()).newPage();
  await other.goto(`${reply.split(' ').at(-1)}.`);
  await expect(titles(other)).toHaveText(order);
  await expect(other.getByText('the defense draws 4 cards').first()).toBeVisible();
  await button(other, 'Add these to my reply').click();
  await expect(other.getByRole('link', { name: 'Reply 5' })).toBeVisible();
  await other.context().close();
});

test('a double tap removes one quote, Undo brings it back, and an empty reply leaves the header', async ({ page }) => {
  for (const id of ['op-renege', 'op-after-pass']) {
    await page.goto(`/r/${id}/`);
    await add(page);
  }
  await page.goto('/reply/');
  await button(page, 'Copy reply').waitFor();
  await button(page, 'Remove: quote 1').dblclick();
  await expect(titles(page)).toHaveText([/^After a pass/]);
  await button(page, 'Undo').press('Enter');
  await page.reload();
  await expect(titles(page)).toHaveText([/renege/, /^After a pass/]);
  await button(page, 'Remove all').click();
  await expect(page.getByText('Gather several rulings')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('link', { name: /^Reply/ })).toHaveCount(0);
});

test('a quote that cannot load holds up the copy, one that is gone says so, and a cut link shows none', async ({
  page,
}) => {
  const link = `/reply/?v=${replyCodeOf('op-renege', 'op-no-such-ruling', 'overpower/aids/may-i-pass/a=passed.00000000')}`;
  await page.route('**/r/op-renege/', (route) => route.abort(), { times: 1 });
  await page.goto(link);
  await expect(page.getByText('This is no longer on the site')).toBeVisible();
  await expect(page.getByText('Edited since it was added')).toBeVisible();
  await expect(button(page, 'Copy reply')).toHaveCount(0);
  await button(page, 'Try again').click();
  await expect(page.getByLabel('Preview')).toHaveValue(/1\. What a renege is.*2\. Judge's aid/s);

  await page.goto(link.slice(0, -3));
  await expect(page.getByRole('status')).toContainText('cut short or damaged');
  await expect(titles(page)).toHaveCount(0);
});
