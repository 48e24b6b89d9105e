// Chromium ends a worker's installation after five minutes, and a worker cannot start another. So whichever of our pages
// is open starts the next, which fetches only what is still missing.
import { findCached, findRegistration, keep, onMessage, outcomeOf } from './offline-copy.ts';
import { markEnded, underWay } from './under-way.ts';

/** A worker's reason for stopping can arrive just after the news of its end. */
const REASON_MS = 500;
/** Workers in a row that may end without a word, before the download counts as interrupted. */
const MOST_SILENT = 2;

async function untilEnded(): Promise<void> {
  let silent = 0;
  const stopped = new Set<string>();
  onMessage((message) => (message.type === 'failed' ? stopped.add(message.worker) : (silent = 0)));

  for (let choice = underWay(); choice && silent++ < MOST_SILENT; choice = underWay()) {
    const registration = await findRegistration();
    let worker = registration?.installing ?? registration?.waiting;
    if (!worker && String(await findCached()) === String(choice)) break;
    worker ??= (await keep(choice)).installing;
    if (!worker || (await outcomeOf(worker))) continue;
    await new Promise((resolve) => setTimeout(resolve, REASON_MS));
    if (
      stopped.has(worker.scriptURL) &&
      String(underWay()) === String(choice) &&
      !(await findRegistration())?.installing
    )
      break;
  }
  markEnded();
}

/** Resolves when the download is whole, or has stopped for a reason. Of several tabs, one at a time sees to it. */
export const carryOn = (): Promise<void> => navigator.locks.request('tablejudge:download', untilEnded);
