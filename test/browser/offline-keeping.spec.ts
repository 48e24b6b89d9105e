// Making and removing the offline copy, and each way in which that can fail.
import { chromium } from '@playwright/test';
import { mkdirSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { findBrowser } from '../../scripts/browser.ts';
import { expect, expectAccessible } from './fixtures.ts';
import { button, choose, expectStatus, keepSite, cachedAddresses, test } from './offline-host.ts';

test.describe.configure({ timeout: 180_000 });

const workers = (page) => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);
const isRuling = (path) => path.startsWith('/r/');

test('the size comes first, and nothing downloads until the reader asks', async ({ page, host }) => {
  await page.goto(host.url);
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('navigation', { name: 'Site' }).getByRole('link', { name: 'Keep offline' }).click();
  await expectStatus(page, /The download is about \d+\.\d\sMB/);
  await expect(page.getByRole('checkbox', { name: /\d\sMB$/ })).toHaveCount(4);
  await page.getByRole('checkbox', { name: 'OverPower' }).uncheck();
  const promised = Number(/[\d.]+/.exec(await page.getByRole('status').textContent())) * 1e6;
  await expectAccessible(page);
  expect(await workers(page)).toBe(0);
  expect(host.requests.filter((path) => isRuling(path) || path === '/sw.js')).toEqual([]);

  host.requests = [];
  await button(page, 'Keep offline').click();
  await expectStatus(page, 'Kept.');
  expect(host.requests.filter((path) => path.startsWith('/og/'))).toEqual([]);
  let sent = 0;
  for (const path of [...host.requests]) {
    sent += gzipSync(await (await fetch(new URL(path, host.url))).arrayBuffer()).length;
  }
  expect(Math.abs(sent - promised)).toBeLessThan(100_000);
});

test('a download shows its progress, and Cancel leaves nothing behind', async ({ page, host }) => {
  host.intercept = () => host.requests.filter(isRuling).length > 8;
  await choose(page, host, 'OmniCards');
  await button(page, 'Keep offline').click();
  await expect(page.getByText(/^(?!0\.0)\d\.\d\sMB of \d+\.\d\sMB$/)).toBeVisible();
  expect(await page.getByRole('progressbar').evaluate(({ value }) => value > 0 && value < 1)).toBe(true);
  await expectAccessible(page);

  await button(page, 'Cancel').click();
  await expectStatus(page, 'Removed.');
  expect([await workers(page), await cachedAddresses(page)]).toEqual([0, []]);
});

test('the copy is removed only after a question, and can be kept again from the same page', async ({ page, host }) => {
  await keepSite(page, host, 'JAGS');
  await page.reload();
  host.stop();
  await button(page, 'Remove the copy').click();
  await expectStatus(page, 'Remove the copy? The site cannot be reached now');
  await expectAccessible(page);
  await button(page, 'No, keep the copy').click();
  await expectStatus(page, 'Kept.');
  expect(await workers(page)).toBe(1);

  await host.start();
  await button(page, 'Remove the copy').click();
  await button(page, 'Remove it').click();
  await expectStatus(page, 'Removed.');
  expect([await workers(page), await cachedAddresses(page)]).toEqual([0, []]);

  await button(page, 'Keep offline').click();
  await expectStatus(page, 'Kept.');
  host.stop();
  await page.goto(`${host.url}sources/`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Sources');
});

test('an interrupted download says so, and goes on from where it stopped', async ({ page, host }) => {
  host.intercept = () => host.requests.filter(isRuling).length === 13 && (host.stop(), true);
  await choose(page, host, 'OmniCards');
  await button(page, 'Keep offline').click();
  await expectStatus(page, 'The download was interrupted, so the site is not kept yet.');
  const had = (await cachedAddresses(page)).map((url) => new URL(url).pathname).filter(isRuling);
  expect(had.length).toBeGreaterThan(5);

  Object.assign(host, { intercept: undefined, requests: [] });
  await host.start();
  await page.reload();
  await expectStatus(page, 'interrupted');
  await expect(page.getByRole('checkbox', { checked: true })).toHaveAccessibleName(/^OmniCards/);
  await button(page, 'Continue').click();
  await expectStatus(page, 'Kept.');
  expect(host.requests.filter((path) => had.includes(path))).toEqual([]);
});

test("a network's sign-in page is never kept in place of a ruling", async ({ page, host }) => {
  // On a busy phone the worker's reason comes after the news that it has ended. Here it always does.
  await page.addInitScript(() => {
    Object.defineProperty(BroadcastChannel.prototype, 'onmessage', {
      set(listener) {
        this.addEventListener('message', (event) => setTimeout(listener, 1000, event));
      },
    });
  });
  host.intercept = (path, response) => isRuling(path) && response.end('Sign in to the hall Wi-Fi');
  await choose(page, host, 'OmniCards');
  await button(page, 'Keep offline').click();
  await expectStatus(page, 'this network alters pages');
  expect((await cachedAddresses(page)).filter((url) => url.includes('/r/'))).toEqual([]);
});

test('a host that adds a script is named as the cause, and the page does not blame its own', async ({ page, host }) => {
  for (const file of host.files().filter((file) => file.endsWith('.html'))) {
    host.edit(file, (html) => `${html}<script src="/cdn-cgi/beacon.js"></script>`);
  }
  await choose(page, host, 'JAGS');
  await button(page, 'Keep offline').click();
  await expectStatus(page, 'adds a script to its pages');
  await expect(page.getByText('A script could not load')).toBeHidden();
});

test('a device with no room says so', async ({ page, context, host }) => {
  await page.goto(`${host.url}offline/`);
  const devtools = await context.newCDPSession(page);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin: new URL(host.url).origin, quotaSize: 500_000 });
  await button(page, 'Keep offline').click();
  await expectStatus(page, 'This browser has no room for it');
});

test('plain http at a venue says why it cannot be kept', async ({ context, host }) => {
  const page = await context.newPage();
  await page.route('http://venue.test/**', async (route) => {
    const url = route.request().url().replace('http://venue.test/', host.url);
    await route.fulfill({ response: await route.fetch({ url }) });
  });
  await page.goto('http://venue.test/offline/');
  await expectStatus(page, 'only over https');
  await expect(button(page, 'Keep offline')).toBeHidden();
});

/** Runs `visit` in a whole browser with an ordinary profile, since a test's usual one is like a private window. */
async function withProfile(preferences, visit) {
  const profile = test.info().outputPath('profile');
  mkdirSync(`${profile}/Default`, { recursive: true });
  writeFileSync(`${profile}/Default/Preferences`, JSON.stringify(preferences));
  const context = await chromium.launchPersistentContext(profile, { executablePath: findBrowser() });
  await visit(await context.newPage()).finally(() => context.close());
}

test('a browser that blocks site data says so', ({ host }) =>
  withProfile({ profile: { default_content_setting_values: { cookies: 2 } } }, async (page) => {
    await page.goto(`${host.url}offline/`);
    await expectStatus(page, 'This browser is blocking storage');
    await expect(button(page, 'Keep offline')).toBeHidden();
  }));

test('the browser finds the site installable from any page', ({ host }) =>
  withProfile({}, async (page) => {
    await page.goto(`${host.url}tools/cost-cap/`);
    const devtools = await page.context().newCDPSession(page);
    expect(await devtools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
    const { manifest } = await devtools.send('Page.getAppManifest');
    expect(manifest).toMatchObject({ name: 'Tablejudge', startUrl: host.url, scope: host.url });
  }));

test('a download that the browser ends goes on by itself, from any page', async ({ page, host, context }) => {
  const isWorker = (path) => path === '/sw.js';
  /** As Chromium does to a worker that has been installing for five minutes. `next` is what the host holds up after that. */
  async function endWorker(next) {
    await expect.poll(() => host.requests.findLast((path) => isRuling(path) || isWorker(path))).toMatch(/^\/r\//);
    [host.requests, host.intercept] = [[], next];
    const session = await context.newCDPSession(page);
    await session.send('ServiceWorker.enable');
    await session.send('ServiceWorker.stopAllWorkers');
    await expect.poll(() => host.requests.some(isWorker)).toBe(true);
  }
  host.intercept = (path) => path.startsWith('/r/omni-p');
  await choose(page, host, 'OmniCards');
  await button(page, 'Keep offline').click();
  await endWorker(host.intercept);
  await expectStatus(page, 'Downloading.');

  await page.goto(`${host.url}sources/`);
  await endWorker(undefined);
  await expect.poll(() => page.evaluate(() => localStorage.length), { timeout: 60_000 }).toBe(0);
  host.stop();
  await page.goto(`${host.url}offline/`);
  await expectStatus(page, 'Kept.');
});

test('a host that says "too many requests" is waited for', async ({ page, host }) => {
  let isBusy = true;
  host.intercept = (path, response) =>
    isBusy && isRuling(path) && response.writeHead(429, { 'Retry-After': '1' }).end();
  await choose(page, host, 'JAGS');
  await button(page, 'Keep offline').click();
  await expect(page.getByText('has asked for a pause')).toBeVisible();
  isBusy = false;
  await expectStatus(page, 'Kept.');
});

test('a browser with no service worker is told to open the page in a real one', async ({ page, host }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await page.goto(`${host.url}offline/`);
  await expectStatus(page, 'Open in browser');
});

test('an address in capitals opens with the network off', async ({ page, host }) => {
  await keepSite(page, host, 'JAGS');
  host.stop();
  await page.goto(`${host.url}JAGS/`);
  await expect(page).toHaveURL(`${host.url}jags/`);
});
