// Pagefind's index of the running text, from which search shows passages.
import { close, createIndex } from 'pagefind';
import type { SearchRecord } from './records.ts';

/** Pagefind also writes its ready-made search boxes, its highlighter and an engine for other languages, which the site does not use. */
const UNUSED = /^pagefind-(.*ui|highlight)\.|^wasm\.unknown/;

function checked<T extends { errors: string[] }>(response: T): T {
  if (response.errors.length > 0) throw new Error(`Pagefind could not index the text: ${response.errors.join(' ')}`);
  return response;
}

/** Pagefind's engine and its index, by path under /pagefind/. A result shows a verdict already, so that is left out. */
export async function passageFiles(records: SearchRecord[]): Promise<Map<string, Uint8Array>> {
  const { index } = checked(await createIndex());
  if (!index) throw new Error('Pagefind did not start.');
  try {
    for (const [number, { game, shown, body }] of records.entries()) {
      if (!body) continue;
      // Pagefind searches `meta` too, so the entry's number rides in its address.
      const record = { url: `/${number}${shown.path}`, language: 'en', content: body, filters: { game: [game] } };
      checked(await index.addCustomRecord(record));
    }
    const { files } = checked(await index.getFiles());
    const used = files.filter(({ path }) => !UNUSED.test(path));
    return new Map(used.map(({ path, content }) => [path.replaceAll('\\', '/'), content]));
  } finally {
    await close();
  }
}
