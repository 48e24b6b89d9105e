// The "Keep offline" page. No other page starts the worker, so nothing downloads unasked.
import { type Choice, choiceIn, type Failure, type Sizes } from '../protocol.ts';
import { carryOn } from './carry-on.ts';
import { onTick, showSizes, tick, ticked } from './games.ts';
import {
  fetchSizes,
  findCached,
  findRegistration,
  findUnfinished,
  keep,
  onMessage,
  outcomeOf,
  remove,
  stopDownload,
} from './offline-copy.ts';
import { markUnderWay, underWay } from './under-way.ts';
import {
  behindView,
  buttons,
  changeView,
  removalView,
  failureView,
  cachedView,
  offer,
  show,
  showProgress,
  type View,
  VIEWS,
} from './view.ts';

/** Why each worker's download stopped, by its address. A worker that the browser ended has no time to say. */
const failures = new Map<string, Failure>();
/** Draws the failure that is on show. A worker's reason and the news of its end can arrive in either order. */
let showFailure: (() => void) | undefined;
/** The worker whose download is on show. */
let followed: ServiceWorker | null = null;
/** The games that the copy holds whole. */
let cached: Choice | undefined;
/** Missing until they arrive, and while the site cannot be reached. */
let sizes: Sizes | undefined;
/** Whether the page shows only the copy and the ticks, with no download or failure to tell of. */
let resting = false;

function showBusy(view: View): void {
  resting = false;
  showFailure = undefined;
  show(view);
}

function rest(opening = ''): void {
  resting = true;
  showFailure = undefined;
  let view: View = cached ? cachedView(cached) : VIEWS.unreachable;
  if (sizes) view = cached ? changeView(cached, ticked(), sizes) : offer(ticked(), sizes);
  show({ ...view, status: opening + view.status });
}

async function loadSizes(): Promise<void> {
  sizes = (await fetchSizes()) ?? sizes;
  if (sizes) showSizes(sizes);
}

/** Shows a download, if there is one, until it ends. */
async function follow({ installing, waiting }: ServiceWorkerRegistration): Promise<void> {
  const worker = installing ?? waiting;
  if (!worker || worker === followed) return;
  followed = worker;
  const choice = choiceIn(worker.scriptURL);
  const updating = String(choice) === String(cached);
  tick(choice);
  if (!underWay()) showProgress(0, 0);
  showBusy(updating ? VIEWS.updating : cached ? VIEWS.changing : VIEWS.downloading);
  const succeeded = await outcomeOf(worker);
  // The browser may only have run out of patience with it. Its successor's first word brings that one here.
  if (!succeeded && underWay()) await carryOn().catch(() => {});
  cached = await findCached();
  if (followed !== worker) return;
  if (cached && (succeeded || (!updating && String(cached) === String(choice)))) return rest();
  showFailure = () => {
    const failure = succeeded ? 'storage' : (failures.get(worker.scriptURL) ?? 'network');
    show(updating ? behindView(failure) : failureView(failure, !!cached));
  };
  resting = false;
  showFailure();
}

/** Between two workers of one download. */
async function awaitNext(): Promise<void> {
  showProgress(0, 0);
  showBusy(VIEWS.downloading);
  await carryOn().catch(() => {});
  cached = await findCached();
  if (followed !== null || resting) return;
  if (cached) rest();
  else showBusy(failureView([...failures.values()].at(-1) ?? 'network', false));
}

async function start(): Promise<void> {
  const loading = loadSizes().then(() => resting && rest());
  const registration = await findRegistration();
  cached = await findCached();
  const begun = cached ?? (await findUnfinished());
  tick(begun ?? 'all');
  if (cached && registration) {
    rest();
    void follow(registration);
    registration.onupdatefound = () => follow(registration);
    // With no network there is nothing to catch up with.
    registration.update().catch(() => {});
  } else if (registration?.installing) await follow(registration);
  else if (begun && underWay()) await awaitNext();
  else if (begun) showBusy(failureView('network', false));
  else await loading.then(() => rest());
}

async function ask(choice: Choice): Promise<void> {
  showProgress(0, 0);
  showBusy({ status: (cached ? VIEWS.changing : VIEWS.downloading).status, downloading: true });
  try {
    const registration = await keep(choice);
    markUnderWay(choice);
    carryOn().catch(() => {});
    await follow(registration);
  } catch (error) {
    // A worker that could not be fetched gives a TypeError; one that is not allowed gives a DOMException.
    if (error instanceof TypeError) showBusy(failureView('network', !!cached));
    else showBusy((error as Error).name === 'QuotaExceededError' ? failureView('storage', !!cached) : VIEWS.blocked);
  }
}

onMessage((message) => {
  if (message.type === 'progress') {
    showProgress(message.done, message.total, message.isWaiting);
    if (followed?.state !== 'installing' && underWay()) void findRegistration().then((found) => found && follow(found));
  }
  if (message.type !== 'failed') return;
  failures.set(message.worker, message.failure);
  showFailure?.();
});

onTick(async () => {
  if (!sizes) await loadSizes();
  rest();
});

buttons.keep.onclick = () => ask(ticked());

buttons.cancel.onclick = () => {
  if (!cached) return;
  followed = null;
  stopDownload();
  tick(cached);
  rest();
  // Asking again for the games that are kept clears away what the change had fetched. With no network that can wait.
  keep(cached).then(follow, () => {});
};

async function removeCopy(): Promise<void> {
  followed = null;
  showBusy(VIEWS.removing);
  await remove();
  cached = undefined;
  showBusy(VIEWS.removed);
  await loadSizes();
  if (sizes) rest(`${VIEWS.removed.status} `);
}

buttons.remove.onclick = async () => {
  if (!cached) return removeCopy();
  showBusy(removalView(navigator.onLine && !!sizes));
  const reachable = !!(await fetchSizes());
  if (!buttons.confirm.hidden) show(removalView(reachable));
};
buttons.spare.onclick = () => {
  tick(cached ?? 'all');
  rest();
};
buttons.confirm.onclick = removeCopy;

if (import.meta.env.DEV) show(VIEWS.development);
else if (!isSecureContext) show(VIEWS.insecure);
else if (!('serviceWorker' in navigator)) show(VIEWS.noWorker);
else start().catch(() => showBusy(VIEWS.blocked));
