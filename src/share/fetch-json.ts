import { href } from '../reference/addresses.ts';

/** One of the site's data files, by its path. */
export async function fetchJson<T>(path: string, cache?: RequestCache): Promise<T> {
  const response = await fetch(href(path), { cache });
  if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
  return response.json();
}
