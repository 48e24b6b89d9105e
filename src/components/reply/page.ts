// The /reply/ page: the reader's own reply, to order and copy, or the one that a link holds.
import { counted } from '@tablejudge/logic/text';
import { ignoreSecondTap, watchTaps } from '../../calculators/double-tap.ts';
import { href, permalink } from '../../reference/addresses.ts';
import { copyPanel } from '../../share/copy-panel.ts';
import { element, tagged } from '../../share/element.ts';
import { faultText, MAIN_KEY } from '../../share/link-code.ts';
import { writeReply } from '../../share/reply-format.ts';
import { readReplyCode, replyPath } from '../../share/reply-link.ts';
import { addToReply, REPLY_PATH, savedReply, saveReply } from '../../share/reply-store.ts';
import { findQuote } from './find-quote.ts';
import { type Found, quoteItem } from './quote-item.ts';

const part = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
const code = location.href.endsWith('?') ? '' : new URLSearchParams(location.search).get(MAIN_KEY);
const linked = code === null ? undefined : readReplyCode(code);
const found = new Map<string, Found>();
/** What each removal took out, and from where. */
const removed: { place: number; paths: string[] }[] = [];

const pathsShown = (): string[] => (!linked ? savedReply() : 'paths' in linked ? linked.paths : []);

function load(path: string): Found {
  const settle = (outcome: Found): void => (found.set(path, outcome), draw());
  found.set(path, 'loading');
  findQuote(path).then(
    (quote) => settle(quote ?? 'gone'),
    () => settle('failed'),
  );
  return 'loading';
}

/** `id` lets it keep the focus when the list is drawn again. */
function button(id: string, text: string, act: () => void, more: Partial<HTMLButtonElement> = {}): HTMLElement {
  function onclick(): void {
    ignoreSecondTap();
    act();
    draw();
  }
  return element('button', { id, className: 'quiet', onclick, ...more }, text);
}

function insert(paths: string[], place: number): void {
  const others = savedReply().filter((path) => !paths.includes(path));
  saveReply([...others.slice(0, place), ...paths, ...others.slice(place)]);
}

function remove(paths: string[], place: number): void {
  removed.push({ place, paths });
  saveReply(savedReply().filter((path) => !paths.includes(path)));
}

function buttonsOf(path: string, place: number, all: string[]): HTMLElement[] {
  const retry = found.get(path) === 'failed' ? [button(`retry ${path}`, 'Try again', () => load(path))] : [];
  if (linked) return retry;
  const own = (text: string, act: () => void, disabled = false): HTMLElement =>
    button(`${text} ${path}`, text, act, { disabled, ariaLabel: `${text}: quote ${place + 1}` });
  return [
    ...retry,
    own('Move up', () => insert([path], place - 1), place === 0),
    own('Move down', () => insert([path], place + 1), place === all.length - 1),
    own('Remove', () => remove([path], place)),
  ];
}

function toolsFor(paths: string[]): HTMLElement[] {
  function adopt(): void {
    const refusal = addToReply(paths);
    if (refusal) part('refusal').textContent = refusal;
    else location.assign(href(REPLY_PATH));
  }
  function undo(): void {
    const last = removed.pop();
    if (last) insert(last.paths, last.place);
  }
  const whole = linked
    ? button('adopt', 'Add these to my reply', adopt)
    : button('clear', 'Remove all', () => remove(paths, 0));
  return [...(paths.length > 0 ? [whole] : []), ...(removed.length > 0 ? [button('undo', 'Undo', undo)] : [])];
}

/** Nothing can be copied while a quote is still missing, or it would be left out unnoticed. */
function copying(paths: string[]): HTMLElement[] {
  const all = paths.map((path) => found.get(path));
  const quotes = all.flatMap((each) => (typeof each === 'object' ? { ...each, url: permalink(each.path) } : []));
  if (quotes.length === 0 || all.includes('loading') || all.includes('failed')) return [];
  const path = replyPath(quotes.map((quote) => quote.path));
  const url = path && permalink(path);
  const { parts, actions } = copyPanel({
    label: 'Copy reply',
    hasWorking: quotes.some(({ working }) => working?.length),
    write: (format, withWorking, forSheet) => writeReply(format, quotes, (!forSheet && url) || '', withWorking),
    title: counted(quotes.length, 'quote'),
    url,
  });
  actions.append(
    path
      ? tagged('button', { 'data-link': path }, 'Copy link')
      : element('span', { className: 'note' }, 'These calculations are too long for one link. Each keeps its own.'),
  );
  return [element('p', { className: 'label' }, 'Copy it all at once'), ...parts];
}

function draw(): void {
  const [paths, focused] = [pathsShown(), document.activeElement?.id];
  const items = paths.map((path, place) =>
    quoteItem(path, found.get(path) ?? load(path), buttonsOf(path, place, paths)),
  );
  part('quotes').replaceChildren(...items);
  part('tools').replaceChildren(...toolsFor(paths));
  part('copying').replaceChildren(...copying(paths));
  part('how').hidden = paths.length > 0 || Boolean(linked);
  part('count').textContent =
    linked && 'fault' in linked ? faultText(linked.fault, 'quotes') : counted(paths.length, 'quote');
  if (!focused) return;
  const again = document.getElementById(focused) as HTMLButtonElement | null;
  (again?.disabled
    ? again.parentElement?.querySelector<HTMLElement>('button:enabled')
    : (again ?? part('undo'))
  )?.focus({
    preventScroll: !again,
  });
}

if (linked) part('title').textContent = 'Quotes from a link';
else part('quotes').classList.add('own');
watchTaps(part('main'));
draw();
// Another tab, or a page that Back has returned from, may have added to it.
addEventListener('storage', ({ key }) => key?.endsWith(':reply') && draw());
addEventListener('pageshow', ({ persisted }) => persisted && draw());
