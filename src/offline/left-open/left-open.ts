// Reloads a page whose scripts a deployment has removed. This module's address, /left-open.js, never changes, since the
// pages of every earlier deployment ask for it there. For the same reason, `reloadIfRedeployed` must stay as they call it.
import { restore, takeSnapshot } from './snapshot.ts';

const PATIENCE_MS = 5000;

/** One of this page's scripts that the host's version of the page no longer has. */
async function goneScript(): Promise<string | undefined> {
  const reply = await fetch(location.pathname, { cache: 'no-cache', signal: AbortSignal.timeout(PATIENCE_MS) });
  const fresh = await reply.text();
  const ours = Array.from(document.querySelectorAll('script[src]'), (script) => script.getAttribute('src') ?? '');
  // An error page, or a network's sign-in page, is no reason to give up a page that can be read.
  return fresh.includes('/_astro/') ? ours.find((script) => !fresh.includes(script)) : undefined;
}

/** Returns only if the page stays. */
export async function reloadIfRedeployed(pressed?: Element): Promise<void> {
  const gone = await goneScript();
  // A cache may have answered the last reload with the old page again.
  if (!gone || gone === history.state?.gone) return;
  history.replaceState({ ...history.state, gone, snapshot: takeSnapshot(pressed) }, '');
  location.reload();
  await new Promise(() => {});
}

/** Puts the reader back where they were, once. */
export function resume(): Promise<void> {
  const { snapshot, ...rest } = history.state;
  history.replaceState(rest, '');
  return restore(snapshot);
}
