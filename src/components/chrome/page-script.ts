// The one script on every page. It only listens; each feature loads when the reader first reaches for it.
import { onDemand } from '../../offline/left-open/on-demand.ts';
import { permalink } from '../../reference/addresses.ts';
import { withoutStuckOn } from '../../reference/served-paths.mjs';
import { openSearch } from './open-search.ts';
import { toast } from './toast.ts';

const loadQuotes = (): Promise<typeof import('../../share/dialogs.ts')> => onDemand(import('../../share/dialogs.ts'));
const unavailable = (feature: string) => (): void =>
  toast(`${feature} could not load. Check your connection, then reload the page.`);

function reachForSearch(event: Event): void {
  event.preventDefault();
  openSearch().catch(unavailable('Search'));
}

// Safari lets a page write to the clipboard only within the tap, so this cannot wait for a module.
async function copyText(text: string, done: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(done);
  } catch {
    loadQuotes().then(({ showToCopy }) => showToCopy(text), unavailable('Copying'));
  }
}

const pathOfQuote = (button: Element | null): string => JSON.parse(button?.getAttribute('data-quote') ?? '').path;

document.addEventListener('click', (event) => {
  const button = (event.target as Element).closest('button');
  if (!button) return;
  const { search, link, copy, quote } = button.dataset;
  if (search !== undefined) reachForSearch(event);
  if (link !== undefined) void copyText(permalink(link || pathOfQuote(button.nextElementSibling)), 'Link copied');
  if (copy) void copyText(copy, 'Copied');
  if (quote) loadQuotes().then(({ showQuote }) => showQuote(JSON.parse(quote), toast), unavailable('Quoting'));
});

document.addEventListener('keydown', (event) => {
  const typing = (event.target as Element).matches('textarea, select, input:not([type=radio], [type=checkbox])');
  // In a Mac's text fields, Ctrl-K cuts to the end of the line.
  const command = event.metaKey || (event.ctrlKey && !(typing && /^Mac/.test(navigator.platform)));
  // Only `keyCode` follows a Latin layout's K wherever it lies, and on other layouts gives the key in K's usual place.
  if (command ? event.keyCode === 75 : event.key === '/' && !typing) reachForSearch(event);
});

for (const type of ['pointerover', 'focusin']) {
  document.addEventListener(type, (event) => {
    const link = (event.target as Element).closest<HTMLAnchorElement>('a.ref, a.term');
    if (!link || (event as PointerEvent).pointerType === 'touch') return;
    if (type === 'focusin' && !link.matches(':focus-visible')) return;
    // A preview is an extra: if it cannot load, the link still works.
    import('./preview.ts').then(({ preview }) => preview(link)).catch(() => {});
  });
}

// A reply or a download goes on from page to page. Back may bring a page from before either began, or ended.
addEventListener('pageshow', async () => {
  try {
    if (localStorage['tablejudge:reply'] || localStorage['tablejudge:download'] || document.getElementById('to-reply'))
      (await import('./ongoing.ts')).goOn();
  } catch {
    // Storage is blocked, or there is no signal. The next page tries again.
  }
});

// Back shows a page as it was left, which may be with the menu open.
addEventListener('pagehide', () => document.getElementById('menu')?.togglePopover?.(false));

// A forum may leave a sentence's punctuation on the end of a link to a place in a chapter.
const anchor = withoutStuckOn(location.hash);
if (anchor && anchor !== location.hash) location.replace(anchor);

// Older browsers do not open the fold that a link points into.
document.getElementById(location.hash.slice(1))?.closest('details')?.setAttribute('open', '');

// Back has returned to a page that was left from its search.
if (history.state?.search && !document.querySelector('.search-box')) {
  openSearch(history.state.search).catch(unavailable('Search'));
}

// left-open.ts has reloaded the page.
if (history.state?.notice) {
  toast(history.state.notice);
  history.replaceState({ ...history.state, notice: '' }, '');
}
