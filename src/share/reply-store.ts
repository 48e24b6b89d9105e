// The reader's reply, as the path of each quote in order, and the way to it from every page.
import { href } from '../reference/addresses.ts';
import { element } from './element.ts';

export const REPLY_PATH = '/reply/';
export const MOST_QUOTES = 20;
/** The script of every page looks for this key, and so the key is there only while the reply has something. */
const KEY = 'tablejudge:reply';

export function savedReply(): string[] {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? '').filter((path: unknown) => /^\/[a-z]/.test(`${path}`));
  } catch {
    return [];
  }
}

/** Says whether the browser allowed it. */
export function saveReply(paths: string[]): boolean {
  try {
    if (paths.length > 0) localStorage.setItem(KEY, JSON.stringify(paths));
    else localStorage.removeItem(KEY);
  } catch {
    return false;
  }
  showReplyLink();
  return true;
}

/** Adds quotes to the end. Gives the reason if it cannot. */
export function addToReply(paths: string[]): string | undefined {
  const reply = [...new Set([...savedReply(), ...paths])];
  if (reply.length > MOST_QUOTES) return `A reply holds ${MOST_QUOTES} quotes at most. Remove some from yours first.`;
  if (!saveReply(reply)) return 'This browser is blocking storage, so it cannot keep a reply. Copy each quote instead.';
}

/** In the header, while the reply has something. */
export function showReplyLink(): void {
  const { length } = savedReply();
  document.getElementById('to-reply')?.remove();
  if (length === 0) return;
  const count = element('span', { className: 'badge standing' }, `${length}`);
  const link = element('a', { id: 'to-reply', className: 'button quiet', href: href(REPLY_PATH) }, 'Reply ', count);
  document.querySelector('.masthead form')?.before(link);
}
