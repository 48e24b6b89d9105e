// Opens the index in a browser: the parts that a query needs, or an offline copy's whole.
import { fetchJson } from '../share/fetch-json.ts';
import { Library } from './query/library.ts';
import { startSearch } from './start.ts';

let opened: Promise<Library> | undefined;

async function open(afresh: boolean): Promise<Library> {
  const contents = await startSearch(afresh);
  const isCached = Boolean(navigator.serviceWorker?.controller);
  return new Library(contents, (path) => fetchJson(`/search/${contents.edition}/${path}`), isCached);
}

/** Does some work with the index. A failure may only mean that the site was deployed anew, so it tries once more. */
export async function withLibrary<T>(work: (library: Library) => Promise<T>): Promise<T> {
  const first = (opened ??= open(false));
  try {
    return await work(await first);
  } catch {
    if (opened === first) opened = open(true);
    return work(await opened);
  }
}

/** Gives up on whatever is still on its way, so that the next search asks again. */
export function reopenLibrary(): void {
  opened = open(true);
  opened.catch(() => {});
}
