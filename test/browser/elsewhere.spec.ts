// A second build, as somebody else would make it: under a base path, with a game of their own.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startCommand } from '../command/start-command.ts';
import { ASTRO, copyProject, writeFiles } from '../project-copy.ts';
import { DRAUGHTS } from '../reference/draughts.ts';
import { builtPage, builtPages, deadLinks } from '../site/built-site.ts';
import { expectEverythingWorks } from './everything-works.ts';
import { clipboard, expect, openCalculator, test } from './fixtures.ts';
import { keepSite, startHost } from './offline-host.ts';
import { isLeftOut, sampledConfig } from './sampled-build.ts';
import { smallCopyOf } from './small-site.ts';

const SITE_URL = 'https://example.org/x/';

let project, dist, server;
const build = () =>
  spawnSync(process.execPath, [ASTRO, 'build', '--config', 'sampled.config.mjs'], {
    cwd: project,
    env: { ...process.env, SITE_URL },
    encoding: 'utf8',
  });

test.describe.configure({ mode: 'default' });

test.beforeAll(async () => {
  test.setTimeout(300_000);
  project = mkdtempSync(join(tmpdir(), 'tablejudge-elsewhere-'));
  dist = join(project, 'dist');
  copyProject(project);
  writeFiles(project, { 'sampled.config.mjs': sampledConfig() });
  writeFiles(join(project, 'content'), DRAUGHTS);
  const { status, stderr } = build();
  expect(status, stderr).toBe(0);
  server = await startCommand('--dir', dist);
});

test.afterAll(async () => {
  await server?.stop();
  rmSync(project, { recursive: true });
});

test('no link is dead, and the sitemap lists each page, those that take inputs too', () => {
  const pages = builtPages(dist);
  // A link to a file that this build left out is sound if it is under the base, and the whole site has it.
  const isSound = (link) => {
    const path = /: (?:https:\/\/example\.org)?\/x\/([^?#]+)/.exec(link)?.[1];
    return path && isLeftOut(path) && existsSync(`dist/${path}`);
  };
  expect(deadLinks(pages, dist, SITE_URL).filter((link) => !isSound(link))).toEqual([]);
  const listed = Array.from(readFileSync(join(dist, 'sitemap.xml'), 'utf8').matchAll(/<loc>(.*?)</g), ([, url]) => url);
  const unlisted = [...pages.keys()].filter((path) => !listed.includes(SITE_URL + path.slice(1)));
  expect(unlisted).toEqual(expect.arrayContaining(['/404.html', '/r/dr-must-jump/']));
  expect(
    unlisted.filter((path) => !/^\/(404\.html|search\/|reply\/|offline\/.*|r\/dr-must-jump\/)$/.test(path)),
  ).toEqual([]);
  const records = JSON.parse(readFileSync(join(dist, 'api/rulings.json'), 'utf8'));
  expect(records.find(({ id }) => id === 'dr-forced').url).toBe('https://example.org/x/r/dr-forced/');
});

test('a page that takes inputs names no address of its own, which a share or an unfurl would send without them', () => {
  const addressesIn = (html) =>
    Array.from(html.matchAll(/(?:rel="canonical" href|"og:url" content)="(.*?)"/g), ([, address]) => address);
  const withInputs = [
    '/tools/deck/',
    '/jags/a-cost-basics/',
    '/overpower/aids/renege/',
    '/overpower/specials/',
    '/overpower/characters/',
    '/search/',
  ];
  for (const path of withInputs) expect(addressesIn(builtPage(path, dist).html), path).toEqual([]);
  for (const [path, { html }] of builtPages(dist)) {
    if (/data-island=|<form class="aid[^>]*>(?=.*Start again)/s.test(html)) expect(addressesIn(html), path).toEqual([]);
  }
  for (const path of ['/tools/', '/r/dr-forced/', '/jags/print/']) {
    expect(addressesIn(builtPage(path, dist).html)).toEqual(Array(2).fill(SITE_URL + path.slice(1)));
  }
});

test('search finds the new game, and copied links use SITE_URL', async ({ page }) => {
  await page.goto(`${server.url}search/?q=checkers+do+I+have+to+jump`);
  await page.getByRole('list', { name: 'Search results' }).getByRole('link').first().click();
  await expect(page).toHaveURL(`${server.url}r/dr-forced/`);
  await page.getByRole('button', { name: 'Copy link' }).click();
  await expect.poll(() => clipboard(page)).toBe('https://example.org/x/r/dr-forced/');

  const calculator = await openCalculator(page, `${server.url}tools/overkill/`);
  await calculator.getByRole('button', { name: 'Copy link' }).click();
  await expect.poll(() => clipboard(page)).toMatch(/^https:\/\/example\.org\/x\/tools\/overkill\/\?v=\d+\./);
});

test('a renamed ruling redirects, with JavaScript or without', async ({ browser }) => {
  for (const javaScriptEnabled of [true, false]) {
    const page = await browser.newPage({ javaScriptEnabled });
    await page.goto(`${server.url}r/dr-must-jump/`, { waitUntil: 'commit' });
    await expect(page).toHaveURL(`${server.url}r/dr-forced/`);
    await page.close();
  }
});

test.describe('kept offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('with the host stopped, every page, calculator, link, panel, preview and search works', async ({ page }) => {
    test.slow();
    const small = await smallCopyOf(dist);
    const host = await startHost(small);
    try {
      expect(host.url).toMatch(/\/x\/$/);
      await keepSite(page, host);
      host.stop();
      await expectEverythingWorks(page, host);
    } finally {
      host.remove();
      rmSync(small, { recursive: true });
    }
  });
});

test('a fault in the content stops the build, with its file and its mend', () => {
  const file = 'draughts/rulings/dr-forced.mdx';
  writeFiles(join(project, 'content'), { [file]: DRAUGHTS[file].replace(/verdict.*\n/, '') });
  const { status, stderr } = build();
  expect(status).toBe(1);
  expect(stderr).toContain(`content/${file}: verdict: Add a verdict`);
});
