import { onDemand } from '../../offline/left-open/on-demand.ts';
import type { openSearch as OpenSearch } from '../../search/dialog.ts';
import { startSearch } from '../../search/start.ts';

let open: typeof OpenSearch | undefined;
/** It outlives a failure, so that a second try has what was typed. */
const standIn = Object.assign(document.createElement('input'), {
  className: 'stand-in',
  ariaLabel: 'Loading search',
  placeholder: 'Loading search…',
});

/**
 * Opens search. While its code is on the way a plain field stands in, so that no key is lost and a phone's keyboard
 * comes up within the tap.
 */
export async function openSearch(): Promise<void> {
  if (open) return open();
  if (standIn.isConnected) return;
  const opener = document.activeElement as HTMLElement;
  document.querySelector('.masthead')?.append(standIn);
  standIn.focus();
  try {
    const loading = onDemand(import('../../search/dialog.ts'));
    // The search box reports a failure, and offers to try again.
    startSearch().catch(() => {});
    open = (await loading).openSearch;
    open(standIn.value);
    // The dialog would hand the focus back to the stand-in, which is gone by then.
    document.querySelector('dialog:modal')?.addEventListener('close', () => opener.focus(), { once: true });
  } finally {
    if (!open) opener.focus();
    standIn.remove();
  }
}
