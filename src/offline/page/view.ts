// What the "Keep offline" page says, and which of its controls are on show.
import { listed } from '@tablejudge/logic/text';
import type { Choice, Failure, Sizes } from '../protocol.ts';
import { gamesIn, lockChoice, megabytes, sizeOf } from './games.ts';

export interface View {
  status: string;
  /** The label of each button that is on show. */
  keep?: string;
  remove?: string;
  cancel?: string;
  spare?: string;
  confirm?: string;
  downloading?: boolean;
  /** Whether games can be ticked. */
  choosing?: boolean;
}

const REMOVE = 'Remove the copy';
const RESUME = { keep: 'Continue', remove: 'Remove what was kept', choosing: true };

const titlesOf = (games: { title: string }[]): string => listed(games.map(({ title }) => title));

/** What keeping the ticked games would take. */
export function offer(choice: Choice, sizes: Sizes): View {
  const games = gamesIn(choice);
  if (games.length === 0) return { status: 'Tick at least one game.', choosing: true };
  const { download, stored } = sizeOf(games, sizes, sizes.common);
  return {
    status: `The download is about ${megabytes(download)}, and takes ${megabytes(stored)} on this device.`,
    keep: 'Keep offline',
    choosing: true,
  };
}

/** What the copy holds. With no sizes the site is out of reach, so the choice cannot change. */
export function cachedView(cached: Choice, sizes?: Sizes): View {
  const games = gamesIn(cached);
  const others = gamesIn('all').filter((game) => !games.includes(game));
  const status =
    others.length === 0
      ? 'Kept. The whole site now works with the network off.'
      : `Kept. With the network off you have ${titlesOf(games)}, and search. Not kept: ${titlesOf(others)}.`;
  return { status, remove: REMOVE, choosing: !!sizes };
}

/** What it would take to go from the kept games to the ticked ones. */
export function changeView(cached: Choice, choice: Choice, sizes: Sizes): View {
  const [before, after] = [gamesIn(cached), gamesIn(choice)];
  const added = after.filter((game) => !before.includes(game));
  const dropped = before.filter((game) => !after.includes(game));
  if (added.length + dropped.length === 0) return cachedView(cached, sizes);
  if (after.length === 0)
    return { status: 'Tick at least one game, or remove the copy.', remove: REMOVE, choosing: true };
  const { download, stored } = sizeOf(added, sizes);
  const changes = [
    added.length > 0 &&
      `Adding ${titlesOf(added)} downloads about ${megabytes(download)}, and takes ${megabytes(stored)} on this device.`,
    dropped.length > 0 && `Dropping ${titlesOf(dropped)} frees ${megabytes(sizeOf(dropped, sizes).stored)}.`,
  ];
  return { status: changes.filter(Boolean).join(' '), keep: 'Change the copy', choosing: true };
}

/** Asks before a whole copy goes. */
export function removalView(reachable: boolean): View {
  const cost = reachable
    ? 'You will need a connection to download it again.'
    : 'The site cannot be reached now, so you will have nothing to read until it can.';
  return { status: `Remove the copy? ${cost}`, spare: 'No, keep the copy', confirm: 'Remove it' };
}

export const VIEWS = {
  insecure: {
    status:
      'This address cannot be kept offline: browsers allow that only over https, and this is plain http. Everything else works while you are connected.',
  },
  blocked: {
    status:
      'This browser is blocking storage, so the site cannot be kept offline. Leave private browsing, or allow this site to store data, and reload.',
  },
  noWorker: {
    status:
      'This browser cannot keep a site offline. That is usual inside another app, such as Discord or Facebook: choose "Open in browser" from its menu, and come back to this page there. Some private windows cannot either.',
  },
  development: { status: 'The development server cannot be kept offline. Use "npm start".' },
  unreachable: { status: 'The site cannot be reached. Check your connection, then reload the page.' },
  downloading: {
    status: 'Downloading. You can go on reading meanwhile: it carries on while any Tablejudge page is open.',
    remove: 'Cancel',
    downloading: true,
  },
  changing: { status: 'Changing your copy. It works as before meanwhile.', cancel: 'Cancel', downloading: true },
  updating: { status: 'Your copy works, and is fetching what has changed.', remove: REMOVE, downloading: true },
  removing: { status: 'Removing.' },
  removed: { status: 'Removed.' },
} satisfies Record<string, View>;

const FAILURES: Record<Failure, [cause: string, mend: string]> = {
  network: ['The download was interrupted', 'It can go on from where it stopped.'],
  storage: ['This browser has no room for it', 'Free some space or tick fewer games, then continue.'],
  changed: ['The site changed during the download, or its host alters files', 'Try again shortly.'],
  intercepted: [
    'Another page came in place of ours: this network alters pages or blocks them',
    'Sign in to the Wi-Fi, or try another network.',
  ],
  injected: [
    "This site's host, or your network, adds a script to its pages. Altered pages cannot be checked",
    "Tell the site's owner, who can turn that off. On Cloudflare it is usually Web Analytics or JavaScript Detections.",
  ],
  cancelled: ['The download was cancelled', 'It can go on from where it stopped.'],
};

/** A catch-up that failed. Only the host's owner can mend an added script, so that cause is named. */
export function behindView(failure: Failure): View {
  const [cause, mend] = FAILURES[failure];
  const next = failure === 'injected' ? `${cause}. ${mend}` : 'It will try again when you are next online.';
  return {
    status: `Your copy works, but the latest changes could not be fetched. ${next}`,
    remove: REMOVE,
    choosing: true,
  };
}

export function failureView(failure: Failure, hasCopy: boolean): View {
  const [cause, mend] = FAILURES[failure];
  return hasCopy
    ? { status: `${cause}, so your copy is as it was. ${mend}`, keep: 'Continue', cancel: 'Cancel', choosing: true }
    : { status: `${cause}, so the site is not kept yet. ${mend}`, ...RESUME };
}

const part = <Part extends HTMLElement>(id: string): Part => document.getElementById(id) as Part;
export const buttons = {
  keep: part('keep'),
  remove: part('remove'),
  cancel: part('cancel'),
  spare: part('spare'),
  confirm: part('confirm'),
};

export function show(view: View): void {
  const focused = document.activeElement;
  const onLiveBox = view.choosing && focused?.matches('input');
  const hadFocus = part('keeper').contains(focused) && !onLiveBox;
  lockChoice(!view.choosing);
  part('kept-status').textContent = view.status;
  part('download').hidden = !view.downloading;
  for (const name of Object.keys(buttons) as (keyof typeof buttons)[]) {
    buttons[name].textContent = view[name] ?? '';
    buttons[name].hidden = !view[name];
  }
  // The button that was pressed may have gone. Its neighbour undoes it, so a second press must not land there.
  if (hadFocus) part('keeper').focus();
}

export function showProgress(done: number, total: number, isWaiting = false): void {
  part<HTMLProgressElement>('progress').value = total && done / total;
  const waiting = isWaiting ? ". The site's host has asked for a pause, and the download will go on by itself." : '';
  part('progress-text').textContent = total ? `${megabytes(done)} of ${megabytes(total)}${waiting}` : 'Starting';
}
