// Fetches whatever the copy lacks: everything at first, the rest after an interruption, the changes after a deployment.
import { type Failure, type CachedFile, type Message, revisionOf } from '../protocol.ts';
import { whyAltered } from './recognise.ts';
import { cacheName, files, keyOf, urlOf } from './store.ts';

/** One at a time, hundreds of small files would take minutes on a distant network. */
const AT_ONCE = 5;
/** How long a file may go without a byte. A large one on a slow link takes minutes in all. */
const STALLED_MS = 30_000;
const TRIES = 2;
/** For a host that says "too many requests": the pause where it names none, and the longest. */
const PAUSE_SECONDS = { first: 5, most: 120 };

const failWith = (failure: Failure) => (): never => {
  throw failure;
};

/** The file, or the seconds for which the host wants no more requests, which are 0 if it does not say. */
async function fetchFile({ path, revision }: CachedFile, stopped: AbortSignal): Promise<Response | number> {
  const attempt = new AbortController();
  const abort = (): void => attempt.abort();
  let timer = setTimeout(abort, STALLED_MS);
  stopped.addEventListener('abort', abort, { signal: attempt.signal });
  try {
    const response = await fetch(urlOf(path), { cache: 'no-cache', signal: attempt.signal }).catch(failWith('network'));
    if (response.status === 429) return Number(response.headers.get('Retry-After')) || 0;
    const reader = response.clone().body?.getReader();
    while (reader && !(await reader.read().catch(failWith('network'))).done) {
      clearTimeout(timer);
      timer = setTimeout(abort, STALLED_MS);
    }
    const contents = await response.clone().arrayBuffer();
    if (response.status >= 500) throw 'network' satisfies Failure;
    // A sign-in page, or a file from another deployment, must never be kept as this ruling.
    if ((await revisionOf(contents)) !== revision) throw await whyAltered(path, response);
    return new Response(contents, { headers: { 'Content-Type': response.headers.get('Content-Type') ?? '' } });
  } finally {
    clearTimeout(timer);
    abort();
  }
}

function fetchPatiently(file: CachedFile, stopped: AbortSignal, tries = TRIES): Promise<Response | number> {
  return fetchFile(file, stopped).catch((failure) => {
    if (tries === 1 || stopped.aborted) throw failure;
    // A wrong answer tells more than no answer to the second try does.
    return fetchPatiently(file, stopped, tries - 1).catch((later) =>
      Promise.reject(later === 'network' ? failure : later),
    );
  });
}

const pause = (seconds: number, stopped: AbortSignal): Promise<unknown> =>
  new Promise((resolve) => {
    setTimeout(resolve, 1000 * Math.min(seconds, PAUSE_SECONDS.most));
    stopped.addEventListener('abort', resolve);
  });

async function fetchMissing(stop: AbortController, tell: (message: Message) => void): Promise<void> {
  const cache = await caches.open(cacheName);
  const cached = new Set((await cache.keys()).map(({ url }) => url));
  const missing = [...files.values()].filter(({ path }) => !cached.has(keyOf(urlOf(path))));
  const bytesOf = (some: Iterable<CachedFile>): number => [...some].reduce((sum, { bytes }) => sum + bytes, 0);
  const total = bytesOf(files.values());
  let done = total - bytesOf(missing);

  async function takeTurns(): Promise<void> {
    let refusals = 0;
    for (let file = missing.pop(); file && !stop.signal.aborted; file = missing.pop()) {
      const reply = await fetchPatiently(file, stop.signal);
      const isWaiting = typeof reply === 'number';
      if (!isWaiting) await cache.put(keyOf(urlOf(file.path)), reply);
      tell({ type: 'progress', done: (done += isWaiting ? 0 : file.bytes), total, isWaiting });
      refusals = isWaiting ? refusals + 1 : 0;
      if (!isWaiting) continue;
      await pause(reply || PAUSE_SECONDS.first * 2 ** (refusals - 1), stop.signal);
      missing.push(file);
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, () => takeTurns().catch((cause) => stop.abort(cause))));
}

/** Completes the copy, telling any open "Keep offline" page how it goes. Rejects if anything is still missing. */
export async function download(): Promise<void> {
  const channel = new BroadcastChannel(cacheName);
  const tell = (message: Message): void => channel.postMessage(message);
  const stop = new AbortController();
  channel.onmessage = ({ data }: MessageEvent<Message>) => data.type === 'cancel' && stop.abort('cancelled');

  await fetchMissing(stop, tell).catch((cause) => stop.abort(cause));
  if (!stop.signal.aborted) return channel.close();
  // We name our own failures; any other comes from the cache.
  const failure: Failure = typeof stop.signal.reason === 'string' ? (stop.signal.reason as Failure) : 'storage';
  tell({ type: 'failed', failure, worker: location.href });
  channel.close();
  throw new Error(`The offline copy is incomplete: ${failure}.`);
}
