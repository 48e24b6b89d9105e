// Keeps each calculator's code in the address, under its own key, so that a reload or Back loses nothing.
//
// The address can lag behind the keys, and a reload uses the one that it began with. So the codes also go at once to
// `sessionStorage`, under an id that the history entry carries, and that copy is believed first.
import { CODE_LIMIT, MAIN_KEY } from './link-code.ts';
import { readSession, writeSession } from './session.ts';

// Safari throws after 100 history updates in 30 seconds. A burst, then a steady drip, comes to 90 at most.
const BURST = 30;
const DRIP_MS = 500;

/** Stands in the address for a code that is too long for one. It reads as a damaged link anywhere else. */
const TOO_LONG = 'too-long';

interface Put {
  /** Null takes a code out of the address. */
  code: string | null;
  note?: unknown;
}

let codes: Map<string, Put> | undefined;
let visit = '';
let spentUntil = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

/** If the address catches up while a reload is on its way, Chromium loads the one before, with no `history.state`. */
function overtakenVisit(): string | undefined {
  const replaced = readSession<{ href: string; visit: string }>('replaced');
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  writeSession('replaced', null);
  return arrival?.type === 'reload' && replaced?.href === location.href ? replaced.visit : undefined;
}

/** This history entry's codes, those from before a reload included. */
function visitCodes(): Map<string, Put> {
  if (codes) return codes;
  visit = overtakenVisit() ?? history.state?.visit ?? Math.random().toString(36).slice(2);
  codes = new Map(readSession<[string, Put][]>(`visit:${visit}`));
  if (codes.size > 0) write();
  return codes;
}

function write(): void {
  // Going back within the page brings an older address with it.
  addEventListener('popstate', write);
  const now = Date.now();
  const wait = spentUntil - now - (BURST - 1) * DRIP_MS;
  clearTimeout(timer);
  if (wait > 0) {
    timer = setTimeout(write, wait);
    return;
  }
  spentUntil = Math.max(spentUntil, now) + DRIP_MS;

  const url = new URL(location.href);
  const state: Record<string, string> = { ...history.state, visit };
  for (const [key, { code }] of visitCodes()) {
    if (code === null) url.searchParams.delete(key);
    else {
      url.searchParams.set(key, code.replaceAll('+', ' '));
      if (url.search.length <= CODE_LIMIT + 100) continue;
      url.searchParams.set(key, TOO_LONG);
      state[key] = code;
    }
  }
  writeSession('replaced', { href: location.href, visit });
  history.replaceState(state, '', url);
}

/** Puts a calculator's code in the address, at once unless that would be too often. `note` is JSON for this tab alone. */
export function putCode(key: string, code: string | null, note?: unknown): void {
  const all = visitCodes().set(key, { code, note });
  writeSession(`visit:${visit}`, [...all]);
  write();
}

/** The code that the address holds for a calculator, if any. `own` is set where this tab put it there. */
export function takeCode<Note>(key: string): { code: string; own: boolean; note?: Note } | undefined {
  const put = visitCodes().get(key);
  if (put) return put.code === null ? undefined : { code: put.code, own: true, note: put.note as Note };
  const cutAtTheMark = key === MAIN_KEY && location.href.endsWith('?');
  const code = cutAtTheMark ? '' : new URLSearchParams(location.search).get(key);
  if (code === null) return undefined;
  const long: string | undefined = code === TOO_LONG ? history.state?.[key] : undefined;
  return { code: long ?? code, own: long !== undefined };
}
