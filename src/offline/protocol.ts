// What the build, the worker and the "Keep offline" page agree on. Paths are relative to the site's base.

export const WORKER_PATH = 'sw.js';
export const SIZE_PATH = 'offline.json';
/** Shown, with no network, for an address that the copy does not hold. A game that was left out has its own. */
export const notCachedPath = (game?: string): string => `offline/not-kept/${game ? `${game}/` : ''}`;
/** An entry of the cache that is written last, so it is there only when the copy is whole. */
export const RECORD_PATH = 'offline/record';

/** The name of the cache and of the message channel. Two sites may share an origin, as on GitHub Pages. */
export const storeName = (scope: string): string => `tablejudge ${new URL(scope).pathname}`;

export interface CachedFile {
  path: string;
  revision: string;
  /** Gzipped, as a host sends it. */
  bytes: number;
  /** Missing for a file that every copy needs. */
  game?: string;
}

/** The games to keep. `all` takes in any that are added later. */
export type Choice = string[] | 'all';

export const isChosen = (choice: Choice, game?: string): boolean => !game || choice === 'all' || choice.includes(game);

// The choice is part of the worker's address. So a new one installs as a deployment does, beside the copy that it
// replaces, and a worker that was registered before there was a choice goes on keeping everything.
export const choiceQuery = (choice: Choice): string => (choice === 'all' ? '' : `&games=${choice.join(',')}`);
export const choiceIn = (address: string): Choice => new URL(address).searchParams.get('games')?.split(',') ?? 'all';

export interface Size {
  download: number;
  stored: number;
}

/** What is at `SIZE_PATH`: the size of the whole site, of what every copy needs, and of each game. */
export interface Sizes extends Size {
  common: Size;
  games: Record<string, Size>;
}

export type Failure = 'network' | 'storage' | 'changed' | 'intercepted' | 'injected' | 'cancelled';

export type Message =
  | { type: 'progress'; done: number; total: number; isWaiting: boolean }
  | { type: 'failed'; failure: Failure; worker: string }
  | { type: 'cancel' };

/** A short hash of a file's contents. */
export async function revisionOf(contents: BufferSource): Promise<string> {
  const hash = new Uint8Array(await crypto.subtle.digest('SHA-256', contents), 0, 6);
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
