// The one search box, which the dialog and the /search/ page share.
import { reopenLibrary, withLibrary } from '../load.ts';
import type { Library } from '../query/library.ts';
import { type Answer, search } from '../query/searcher.ts';
import { LONGEST_QUERY, shortened } from '../text/limit.ts';
import { offerPassages } from './in-text.ts';
import { addKeys } from './keys.ts';
import { CANCELLED, coverageOf, gapLine, readingOf, statusOf } from './notes.ts';
import { keepPlace, type Place } from './place.ts';
import { resultAt, resultItem, shortcutItem } from './results.ts';
import { type Action, button, View } from './view.ts';

/** The first are drawn without waiting for the rest of a page of results. */
const MOST = { first: 3, page: 8 };
/** What is typed is searched once the keys have rested this long. */
const PAUSE_MS = 120;
const STALLED_MS = 4000;

interface Options {
  /** The game to filter by at first. */
  only?: string;
  /** Where the reader was when they left. */
  place?: Place;
  /** What scrolls the results. */
  scroller: () => Element;
  /** Told of each new query and filter. */
  onChange?: (query: string, only: string) => void;
}

const itemsOf = ({ marked, lines }: Answer, library: Library, numbers: number[]): Promise<HTMLElement[]> =>
  Promise.all(numbers.map(async (number) => resultItem(await resultAt(number, library), marked, lines.get(number))));

/** Brings a box to life. It must hold a form with the field; everything else is added after that. */
export function mountSearchBox(box: HTMLElement, { only = '', place, scroller, onChange }: Options): void {
  const field = box.querySelector('input') as HTMLInputElement;
  const view = new View();
  box.append(view.whole);

  let latest = 0;
  let length = place?.length ?? MOST.page;
  let isLoading = false;
  let shown: Answer | undefined;

  const then = (label: string, act: () => void): Action => [label, () => (field.focus(), act())];
  const tryAgain = then('Try again', () => (reopenLibrary(), void update()));

  function choose(game: string): void {
    view.filter.value = only = game;
    void update();
  }

  function listGames({ contents }: Library): void {
    if (view.filter.length > 1) return;
    view.filter.append(...contents.games.map(({ id, title }) => new Option(title, id, false, id === only)));
    only = view.filter.value;
  }

  function showNotes(answer: Answer, library: Library): void {
    const respell = ([typed, meant]: [string, string]): HTMLElement =>
      button(
        then(`Search for “${meant}”`, () => {
          field.value = field.value.toLowerCase().replace(typed, meant);
          void update();
        }),
      );
    const cut =
      field.value.trim().length > LONGEST_QUERY ? `Only the first ${LONGEST_QUERY} characters were searched. ` : '';
    view.reading.replaceChildren(cut, readingOf(answer), ' ', ...answer.perhaps.slice(0, 1).map(respell));
    const [near] = answer.related;
    const nearest = near === undefined ? document.documentElement.dataset.game : library.groupOf(near).game;
    const game = answer.gap?.game || (answer.game ?? nearest);
    const games = answer.isAnswered ? [] : library.contents.games.filter(({ id }) => id === (game || id));
    view.coverage.replaceChildren(...games.flatMap((each) => coverageOf(each, games.length === 1)));
    if (answer.gap) view.gap.append(...gapLine(answer.gap));
    view.arrange(answer.isAnswered);
  }

  /** Adds the results that are not yet on show, and all that stands below them. */
  async function showRest(answer: Answer, library: Library, turn: number): Promise<void> {
    const items = itemsOf.bind(undefined, answer, library);
    const drawn = view.results.childElementCount;
    const [results, related, shortcuts] = await Promise.all([
      items(answer.results.slice(drawn, length)),
      items(answer.related.slice(0, answer.isAnswered ? MOST.first : undefined)),
      Promise.all(answer.shortcuts.map((number) => resultAt(number, library))),
    ]);
    if (turn !== latest || drawn !== view.results.childElementCount) return;
    view.results.append(...results);
    view.related.fill(related);
    view.shortcuts.replaceChildren(...shortcuts.map(shortcutItem));
    view.status.textContent = statusOf(answer, view.results.childElementCount);

    async function more(): Promise<void> {
      const next = length;
      length += 2 * MOST.page;
      await showRest(answer, library, turn).catch(fail);
      view.results.children[next]?.querySelector('a')?.focus({ preventScroll: true });
    }
    if (answer.results.length > length) view.advise('Add a word to narrow these.', ['Show more', more]);
    else if (answer.isAnswered) view.advise('Not here? Try other words.');
    else if (only)
      view.advise(
        'Only this game was searched.',
        then('Search all games', () => choose('')),
      );
    else if (related.length + answer.results.length === 0)
      view.advise("Try a card's name, a term from the rules, or the question in other words.");
  }

  /** Goes back to where the reader was, unless they have moved on. The passages come later, so it is done again. */
  function returnToPlace(): void {
    if (!place) return;
    scroller().scrollTo({ top: place.scroll, behavior: 'instant' });
    const links = [...view.whole.querySelectorAll('a')];
    links.find((link) => link.href === place?.link)?.focus({ preventScroll: true });
  }

  async function answerWith(library: Library, query: string, turn: number): Promise<void> {
    listGames(library);
    if (!query) return;
    const answer = await search(library, query, { only, reading: document.documentElement.dataset.game });
    if (turn !== latest) return;
    const first = await itemsOf(answer, library, answer.results.slice(0, MOST.first));
    if (turn !== latest) return;
    // While nothing has changed, this forces no layout.
    view.whole.scrollTop = 0;
    view.clear('Searching…');
    showNotes(answer, library);
    // The strip takes its room now, so that nothing moves under a thumb when it fills.
    view.shortcuts.hidden = answer.shortcuts.length === 0;
    view.results.append(...first);
    await showRest(answer, library, turn);
    if (turn !== latest) return;
    shown = answer;
    returnToPlace();
    void offerPassages(view, library, query, answer, () => turn === latest).then(returnToPlace);
  }

  function fail(): void {
    view.clear('Search could not load');
    view.advise('Check your connection.', tryAgain);
  }

  async function update(wait = 0): Promise<void> {
    const turn = ++latest;
    const query = shortened(field.value);
    onChange?.(query, only);
    if (turn > 1) [place, length] = [undefined, MOST.page];
    // Back has left a query in the history, which a reload would bring again.
    if (turn > 1 && history.state?.search) keepPlace({ query, only, scroll: 0 });
    shown = undefined;
    isLoading = query !== '';
    if (query) view.status.textContent = 'Searching…';
    else {
      view.clear('');
      view.advise("Ask in your own words, or type a card's name, a code or a rule's number.");
    }
    if (wait) await new Promise((resolve) => setTimeout(resolve, wait));
    if (turn !== latest) return;
    const stall = setTimeout(() => {
      if (turn !== latest || !query) return;
      view.clear('Search is slow to load');
      view.advise('It is still trying. Check your connection.', tryAgain);
    }, STALLED_MS);
    await withLibrary((library) => answerWith(library, query, turn)).catch(() => turn === latest && fail());
    clearTimeout(stall);
    if (turn === latest) isLoading = false;
  }

  const remember = (link?: string): void =>
    keepPlace({ query: shortened(field.value), only, length, scroll: scroller().scrollTop, link });

  field.addEventListener('input', (event) => {
    // Each half-typed word would fetch a part of the index of its own. An offline copy has them all.
    const { inputType = '', data, isComposing } = event as InputEvent;
    const isKey = isComposing || data?.length === 1 || inputType.startsWith('delete');
    void update(isKey && !navigator.serviceWorker?.controller ? PAUSE_MS : 0);
  });
  view.filter.addEventListener('change', () => choose(view.filter.value));
  box.addEventListener('submit', async (event) => {
    event.preventDefault();
    const isPhone = matchMedia('(pointer: coarse)').matches;
    if (isPhone) field.blur();
    const turn = shown ? latest : latest + 1;
    if (!shown) await update();
    if (turn !== latest) return;
    const first = view.results.querySelector('a');
    if (!isPhone && shown?.isClear) first?.click();
    else first?.focus({ preventScroll: isPhone });
  });
  document.addEventListener('keydown', (event) => {
    if (event.key !== 'Escape' || !isLoading) return;
    // In a search field, Escape would also wipe what was typed.
    event.preventDefault();
    latest++;
    isLoading = false;
    view.clear(CANCELLED);
    view.advise('Press Enter to search.', tryAgain);
  });
  // This runs before the page's own listeners, one of which may close the dialog.
  document.addEventListener(
    'click',
    ({ target }) => {
      const link = (target as Element).closest('a');
      if (link && view.whole.offsetParent && link.pathname !== location.pathname) remember(link.href);
    },
    true,
  );
  for (const type of ['wheel', 'touchmove', 'keydown', 'pointerdown'])
    addEventListener(type, () => (place = undefined), { once: true, passive: true });
  addKeys(box, field);
  void update();
}
