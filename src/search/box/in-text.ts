// The passages under the results. Quotation marks ask for them, and so does a button.
import { findPassages, phraseIn } from '../passages.ts';
import type { Library } from '../query/library.ts';
import type { Answer } from '../query/searcher.ts';
import { passageItem, resultAt } from './results.ts';
import { button, type View } from './view.ts';

const MOST = 3;

/** `isCurrent` says whether the query is still the one in the field. It resolves once anything asked for is on show. */
export async function offerPassages(
  view: View,
  library: Library,
  query: string,
  { words, game }: Answer,
  isCurrent: () => boolean,
): Promise<void> {
  async function itemsFound(): Promise<HTMLElement[]> {
    const passages = await findPassages(query, words, game);
    const found = await Promise.all(passages.map(({ entry }) => resultAt(entry, library)));
    // After a deployment, Pagefind's index may be of another build than ours.
    return passages.flatMap((passage, at) => (found[at]?.path === passage.path ? passageItem(found[at], passage) : []));
  }

  async function show(): Promise<void> {
    const hadFocus = view.inText.contains(document.activeElement);
    view.inText.replaceChildren('Searching the full text…');
    const items = await itemsFound().catch(() => undefined);
    if (!isCurrent()) return;
    view.passages.fill(items?.slice(0, MOST) ?? []);
    if (!items) view.inText.replaceChildren('The full text could not load.', button(['Try the full text again', show]));
    else view.inText.replaceChildren(items.length > 0 ? '' : 'No passage has these words.');
    if (hadFocus) (view.passages.list.querySelector('a') ?? view.inText.querySelector('button'))?.focus();
  }

  if (typeof WebAssembly !== 'object') return;
  if (phraseIn(query)) await show();
  else if (words.length > 0) view.inText.replaceChildren(button(['Search the full text', show]));
}
