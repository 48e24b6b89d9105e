// The page's side of the kept copy: making it, finding it and removing it.
import { href } from '../../reference/addresses.ts';
import {
  type Choice,
  choiceIn,
  choiceQuery,
  type Message,
  RECORD_PATH,
  type Sizes,
  SIZE_PATH,
  storeName,
  WORKER_PATH,
} from '../protocol.ts';
import { markEnded } from './under-way.ts';

const SIZE_WAIT_MS = 15_000;

const scope = new URL(href('/'), location.href).href;
const cacheName = storeName(scope);
/** Holds the choice while its download is unfinished. The worker clears it away with all else that is no file. */
const asked = `${scope}offline/asked`;
const channel = new BroadcastChannel(cacheName);

/** This site's worker, and not that of a site above it on the same host. */
export async function findRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  const registration = await navigator.serviceWorker.getRegistration(scope);
  return registration?.scope === scope ? registration : undefined;
}

/** The games that this browser holds whole, if any. Rejects where storage is blocked. */
export async function findCached(): Promise<Choice | undefined> {
  if (!(await caches.has(cacheName))) return undefined;
  const active = (await findRegistration())?.active;
  return active && (await caches.match(scope + RECORD_PATH, { cacheName })) ? choiceIn(active.scriptURL) : undefined;
}

/** The games of a download that began and did not finish. */
export async function findUnfinished(): Promise<Choice | undefined> {
  if (!(await caches.has(cacheName))) return undefined;
  return (await (await caches.match(asked, { cacheName }))?.json()) ?? 'all';
}

/** Nothing, if the site cannot be reached. */
export const fetchSizes = (): Promise<Sizes | undefined> =>
  fetch(scope + SIZE_PATH, { cache: 'no-cache', signal: AbortSignal.timeout?.(SIZE_WAIT_MS) })
    .then((reply) => reply.json())
    .catch(() => undefined);

export function onMessage(listener: (message: Message) => void): void {
  channel.addEventListener('message', ({ data }) => listener(data));
}

/** Resolves when a worker's download is over, to whether it succeeded. */
export function outcomeOf(worker: ServiceWorker): Promise<boolean> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (worker.state === 'activated' || worker.state === 'redundant') resolve(worker.state === 'activated');
    };
    worker.addEventListener('statechange', check);
    check();
  });
}

/** Starts the download, which goes on if the reader leaves the page. */
export async function keep(choice: Choice): Promise<ServiceWorkerRegistration> {
  await (await caches.open(cacheName)).put(asked, new Response(JSON.stringify(choice)));
  // Asks the browser not to clear the copy when space runs short. It may say no.
  navigator.storage?.persist?.().catch(() => {});
  // Given an address that it has seen, a browser revives a removed worker without installing it again.
  return navigator.serviceWorker.register(`${scope}${WORKER_PATH}?asked=${Date.now()}${choiceQuery(choice)}`, {
    scope,
  });
}

export function stopDownload(): void {
  markEnded();
  channel.postMessage({ type: 'cancel' } satisfies Message);
}

/** Stops any download, and removes the worker and all that it kept. */
export async function remove(): Promise<void> {
  stopDownload();
  await (await findRegistration())?.unregister();
  await caches.delete(cacheName);
}
