// The first steps of loading search. They are small enough to ride in the page's own script, so that the downloads can
// begin as the reader reaches for search, and not once the search box's code has arrived.
import { href } from '../reference/addresses.ts';
import { fetchJson } from '../share/fetch-json.ts';
import type { Catalogue } from './catalogue.ts';
import type { Pagefind } from './query/pagefind-index.ts';

const CATALOGUE_PATH = '/search/catalogue.json';

let failedImports = 0;

async function startPagefind(afresh: boolean): Promise<Pagefind> {
  // A browser remembers a module that failed to load, so a second try needs another address.
  const address = href(`/pagefind/pagefind.js${failedImports ? `?ts=${failedImports}` : ''}`);
  const { createInstance } = await import(/* @vite-ignore */ address).catch((error) => {
    failedImports++;
    throw error;
  });
  // The worker is a second copy of the engine's script to download, and a search is too quick to need one.
  return createInstance({
    basePath: href('/pagefind/'),
    noWorker: true,
    metaCacheTag: afresh ? String(Date.now()) : '0',
  });
}

/** Pagefind finds its files one round trip after another, so we ask for them ahead of it. */
function preloadForPagefind(file: string): void {
  const address = href(`/pagefind/${file}`);
  // The browser would hand a failure to the next request for that file, which may be the reader's second try.
  const onerror = (): void => void fetch(address).catch(() => {});
  const hint = { rel: 'preload', as: 'fetch', crossOrigin: 'anonymous', href: address, onerror };
  document.head.append(Object.assign(document.createElement('link'), hint));
}

async function fetchCatalogue(afresh: boolean): Promise<Catalogue> {
  const catalogue = await fetchJson<Catalogue>(CATALOGUE_PATH, afresh ? 'reload' : undefined);
  if (!afresh) catalogue.firstFiles?.forEach(preloadForPagefind);
  return catalogue;
}

let started: Promise<[Catalogue, Pagefind]> | undefined;

/** Starts once. `afresh` starts again past the browser's cache, which after a deployment may hold two builds' files. */
export function startSearch(afresh: boolean = false): Promise<[Catalogue, Pagefind]> {
  if (!started) preloadForPagefind('wasm.unknown.pagefind');
  if (afresh || !started) {
    started = Promise.all([fetchCatalogue(afresh), startPagefind(afresh)]);
  }
  return started;
}
