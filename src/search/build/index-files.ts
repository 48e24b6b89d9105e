import { close, createIndex } from 'pagefind';
import { minifySync } from 'vite';

import { editionOf } from './make-catalogue.ts';
import type { SearchRecord } from './records.ts';

/** "No language". The terms are stems already, and Pagefind's engine without a stemmer is smaller. */
const INDEX_LANGUAGE = 'zxx';

/** Pagefind also writes its ready-made search boxes, its highlighter and its worker, which the site does not use. */
const UNUSED = /^pagefind-(.*ui|highlight|worker)\./;

function checked<T extends { errors: string[] }>(response: T): T {
  if (response.errors.length > 0) throw new Error(`Pagefind could not index the rulings: ${response.errors.join(' ')}`);
  return response;
}

/** Pagefind leaves the names in its script at full length, which costs a first search 2 kB. */
const minified = (script: Uint8Array): Uint8Array =>
  Buffer.from(minifySync('pagefind.js', Buffer.from(script).toString(), { module: true }).code);

/** Pagefind's engine and its index of these records, by path under /pagefind/. */
export async function indexFiles(records: SearchRecord[]): Promise<Map<string, Uint8Array>> {
  const { index } = checked(await createIndex());
  if (!index) throw new Error('Pagefind did not start.');
  try {
    for (const [place, { ruling, terms }] of records.entries()) {
      const record = {
        url: `/r/${ruling.id}/`,
        language: INDEX_LANGUAGE,
        content: (place === 0 ? [...terms, editionOf(records)] : terms).join(' '),
        sort: { place: String(place) },
      };
      checked(await index.addCustomRecord(record));
    }
    const { files } = checked(await index.getFiles());
    const used = files.filter(({ path }) => !UNUSED.test(path));
    return new Map(
      used.map(({ path, content }) => [path.replaceAll('\\', '/'), path.endsWith('.js') ? minified(content) : content]),
    );
  } finally {
    await close();
  }
}

/** The index's table of contents, and the index itself while it is all in one file. */
export function firstFilesOf(files: Map<string, Uint8Array>): string[] {
  const endingIn = (ending: string): string[] => [...files.keys()].filter((path) => path.endsWith(ending));
  const parts = endingIn('.pf_index');
  return [...endingIn('.pf_meta'), ...(parts.length === 1 ? parts : [])];
}
