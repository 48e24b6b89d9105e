// Makes the search engine ready. Once the index is in, a search asks nothing of the network.
import { fetchJson } from '../share/fetch-json.ts';
import { type Catalogue, shelfOf, shelfPath, type Shortcut } from './catalogue.ts';
import { openIndex } from './query/pagefind-index.ts';
import { makeSearcher, type Searcher } from './query/searcher.ts';
import type { ShortcutName } from './query/shortcuts.ts';
import { startSearch } from './start.ts';

export interface Engine {
  catalogue: Catalogue;
  search: Searcher;
}

/** `afresh` is for a second try: see `startSearch`. */
export async function loadEngine(afresh: boolean): Promise<Engine> {
  const [catalogue, pagefind] = await startSearch(afresh);
  const index = openIndex(pagefind, catalogue.edition);
  // The request for the index goes out first, and the lexicon is worked out while it is on its way.
  const working = new Promise((resolve) => setTimeout(resolve)).then(() =>
    makeSearcher(catalogue, async (term) => (await index)(term)),
  );
  const [search] = await Promise.all([working, index]);
  return { catalogue, search };
}

const shelves = new Map<number, Promise<Shortcut[]>>();

/** The shortcuts of these names. They are an extra, so any that cannot be fetched are left out. */
export async function loadShortcuts(names: ShortcutName[]): Promise<Shortcut[]> {
  const lists = names.map(async ({ kind, game, name }) => {
    const number = shelfOf(name);
    const shelf = shelves.get(number) ?? fetchJson<Shortcut[]>(shelfPath(number));
    shelves.set(number, shelf);
    const held = await shelf.catch(() => (shelves.delete(number), []));
    return held.filter((each) => each.kind === kind && each.game === game && each.name === name);
  });
  return (await Promise.all(lists)).flat();
}
