// Whether a download is under way. The script of every page looks for this key, and goes on with the download.
import type { Choice } from '../protocol.ts';

const KEY = 'tablejudge:download';

/** The games that are being downloaded, if any. */
export const underWay = (): Choice | undefined => JSON.parse(localStorage.getItem(KEY) ?? 'null') ?? undefined;

export const markUnderWay = (choice: Choice): void => localStorage.setItem(KEY, JSON.stringify(choice));

export const markEnded = (): void => localStorage.removeItem(KEY);
