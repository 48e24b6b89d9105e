// The one search box, which the dialog and the /search/ page share.
import { href } from '../../reference/addresses.ts';
import { tagged } from '../../share/element.ts';
import { type Engine, loadEngine, loadShortcuts } from '../load.ts';
import type { Answer } from '../query/searcher.ts';
import { addKeys } from './keys.ts';
import { readingOf, resultItem, shortcutItem } from './results.ts';

const MOST_RESULTS = 20;

interface Options {
  /** The game to filter by at first. */
  only?: string;
  /** Told of each new query and filter. */
  onChange?: (query: string, only: string) => void;
}

/** Brings a box to life. It must hold a form with the field; everything else is added after that. */
export function mountSearchBox(box: HTMLElement, { only = '', onChange }: Options = {}): void {
  const field = box.querySelector('input') as HTMLInputElement;
  const status = tagged('p', { role: 'status' });
  const filter = tagged('select', { 'aria-label': 'Game' }, new Option('All games', ''));
  const reading = tagged('p', { class: 'note', 'aria-live': 'polite' });
  const shortcuts = tagged('ul', { class: 'shortcuts', 'aria-label': 'Calculators, cards and terms', hidden: '' });
  const results = tagged('ol', { 'aria-label': 'Search results' });
  const advice = tagged('p', { class: 'advice note' });
  const found = tagged('div', { class: 'found' }, tagged('div', { class: 'tally' }, status, filter));
  found.append(reading, shortcuts, results, advice);
  box.append(found);

  let engine: Promise<Engine> | undefined;
  let latest = 0;
  /** What the list shows. Many keys, such as a space, change none of it, and drawing is the slow part. */
  let drawn = '';

  async function start(afresh: boolean): Promise<Engine> {
    const loaded = await loadEngine(afresh);
    filter.length = 1;
    filter.append(...loaded.catalogue.games.map(({ id, title }) => new Option(title, id, false, id === only)));
    only = filter.value;
    return loaded;
  }

  /** A failure may only mean that the site was deployed anew since the page opened, so it loads once more. */
  async function ask(query: string): Promise<Answer> {
    const search = async (loading: Promise<Engine>): Promise<Answer> =>
      (await loading).search(query, { only, reading: document.documentElement.dataset.game });
    const first = (engine ??= start(false));
    return search(first).catch(() => search(engine === first ? (engine = start(true)) : (engine ?? first)));
  }

  function advise(text: string, label?: string, action?: () => void): void {
    const button = label && tagged('button', { type: 'button' }, label);
    if (button) button.onclick = () => (field.focus(), action?.());
    advice.replaceChildren(
      text,
      ' Or browse ',
      tagged('a', { href: href('/r/') }, 'all the rulings'),
      '.',
      button ?? '',
    );
  }

  function choose(game: string): void {
    filter.value = only = game;
    void update();
  }

  function clear(line: string): void {
    status.textContent = line;
    reading.textContent = '';
    shortcuts.hidden = true;
    results.replaceChildren();
    drawn = '';
  }

  async function show(answer: Answer, turn: number): Promise<void> {
    const shown = answer.rulings.slice(0, MOST_RESULTS);
    const drawing = JSON.stringify([shown, [...answer.marked]]);
    if (drawing !== drawn) results.replaceChildren(...shown.map((ruling) => resultItem(ruling, answer.marked)));
    drawn = drawing;
    status.textContent = `${shown.length || 'No'} result${shown.length === 1 ? '' : 's'}`;
    reading.textContent = readingOf(answer);
    found.scrollTop = 0;
    if (shown.length < answer.rulings.length) advise('Only the best are shown. Add a word to narrow them.');
    else if (shown.length > 0) advise('Not here? These are rulings, not whole rulebooks. Try other words.');
    else if (only) advise('Nothing in this game matches.', 'Search all games', () => choose(''));
    else advise("Try a card's name, a term from the rules, or the question in other words.");

    // The strip takes its room now, so that nothing moves under a thumb when it fills.
    shortcuts.hidden = answer.shortcuts.length === 0;
    shortcuts.replaceChildren();
    const list = await loadShortcuts(answer.shortcuts);
    if (turn !== latest) return;
    const titleOf = (game: string): string | undefined => [...filter.options].find(({ value }) => value === game)?.text;
    shortcuts.replaceChildren(...list.map((shortcut) => shortcutItem(shortcut, titleOf(shortcut.game))));
    shortcuts.hidden = list.length === 0;
  }

  async function update(): Promise<void> {
    const turn = ++latest;
    const query = field.value;
    const blank = !query.trim();
    onChange?.(query, only);
    if (blank) {
      clear('');
      advise('Ask in your own words, or type the name of a card or a rule.');
    } else status.textContent = 'Searching…';
    try {
      const answer = await ask(query);
      if (turn === latest && !blank) void show(answer, turn);
    } catch {
      if (turn !== latest) return;
      clear('Search could not load');
      advise('Check your connection.', 'Try again', update);
    }
  }

  field.addEventListener('input', update);
  filter.addEventListener('change', () => choose(filter.value));
  box.addEventListener('submit', async (event) => {
    event.preventDefault();
    const turn = latest + 1;
    await update();
    // This also puts a phone's keyboard away, and a second Enter opens the ruling.
    if (turn === latest) results.querySelector('a')?.focus();
  });
  addKeys(box, field);
  void update();
}
