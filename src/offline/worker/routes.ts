// Who answers each request: the network, or the kept copy.
import type { WorkboxPlugin } from 'workbox-core';
import { registerRoute, setCatchHandler } from 'workbox-routing';
import { CacheFirst, NetworkFirst, NetworkOnly } from 'workbox-strategies';
import { isFingerprinted, isIcon, tidyPagePath } from '../../reference/served-paths.mjs';
import { notCachedPath } from '../protocol.ts';
import { couldBe } from './recognise.ts';
import { cacheName, files, keyOf, readCached, siteFiles, urlOf } from './store.ts';

/** How long the network has to deliver a whole file before the kept one is shown. */
const PATIENCE_SECONDS = 2;
/** A request that hangs holds a connection, and keeps a new worker from taking over. Safari before 16 cannot abandon one. */
const ABANDON_MS = 20_000;

/** Set when the network last let us down, so that the files of a kept page do not each wait for it again. */
let struggling = false;

/** Only `download` writes to the copy, because only it checks what it gets. */
const readOnly: WorkboxPlugin = {
  cacheKeyWillBeUsed: async ({ request }) => keyOf(new URL(request.url)),
  cacheWillUpdate: async () => null,
};

const freshAndWhole: WorkboxPlugin = {
  // Hosts let browsers reuse a page for minutes without asking, which would hide a new ruling.
  requestWillFetch: async ({ request: { url, redirect } }) =>
    new Request(url, { cache: 'no-cache', redirect, signal: AbortSignal.timeout?.(ABANDON_MS) }),
  async fetchDidSucceed({ request, response }) {
    // This waits for the whole body, too: on one bar of signal a reply can begin and never end.
    if (await couldBe(new URL(request.url).pathname, response)) return response;
    throw new Error('Something else answered in place of this file.');
  },
  async cachedResponseWillBeUsed({ cachedResponse }) {
    struggling = true;
    return cachedResponse;
  },
};

const cacheFirst = new CacheFirst({ cacheName, plugins: [readOnly] });
const networkFirst = new NetworkFirst({
  cacheName,
  plugins: [readOnly, freshAndWhole],
  networkTimeoutSeconds: PATIENCE_SECONDS,
});

/** The page that a slightly wrong address stands for. */
function pageMeantBy({ pathname }: URL): string | undefined {
  const tidied = tidyPagePath(pathname.replace(/\/index\.html$/, '/'));
  // The base keeps its case.
  const base = urlOf('').pathname;
  const page = base + tidied.slice(base.length).toLowerCase();
  return page !== pathname && siteFiles.has(page) ? page : undefined;
}

/** Starts answering this site's requests. */
export function answerRequests(): void {
  registerRoute(
    ({ url, sameOrigin }) => sameOrigin && (isFingerprinted(url.pathname) || isIcon(url.pathname)),
    cacheFirst,
  );
  registerRoute(
    ({ url, sameOrigin }) => sameOrigin && files.has(url.pathname),
    (options) => {
      if (options.request.mode === 'navigate') struggling = false;
      return (struggling ? cacheFirst : networkFirst).handle(options);
    },
  );
  registerRoute(
    ({ url, request }) => request.mode === 'navigate' && pageMeantBy(url),
    async ({ url }) => Response.redirect(url.origin + pageMeantBy(url) + url.search),
  );
  registerRoute(({ request }) => request.mode === 'navigate', new NetworkOnly());
  setCatchHandler(async ({ request, url }) => {
    const game = files.has(url.pathname) ? undefined : siteFiles.get(url.pathname)?.game;
    return (request.mode === 'navigate' && (await readCached(urlOf(notCachedPath(game))))) || Response.error();
  });
}
