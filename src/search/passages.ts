// Passages of the running text, from Pagefind. Its engine outweighs all the rest of a search, so it waits to be asked.
import { href } from '../reference/addresses.ts';
import { stem } from './text/stem.ts';
import { isStopWord, wordsOf } from './text/words.ts';

interface Page {
  /** The entry's number, and then its path. */
  raw_url: string;
  /** HTML, with the matched words in `<mark>`. */
  excerpt: string;
}

/** As much of Pagefind's browser API as search uses. */
interface Pagefind {
  init: () => Promise<void>;
  search: (query: string, options: object) => Promise<{ results: { data: () => Promise<Page> }[] }>;
}

export interface Passage {
  /** The number of the entry whose text it is, and that entry's path. */
  entry: number;
  path: string;
  pieces: { text: string; matched: boolean }[];
}

const MOST = { read: 6, words: 4 };

let loading: Promise<Pagefind> | undefined;
let failures = 0;

async function loadPagefind(): Promise<Pagefind> {
  const { createInstance } = await import(
    /* @vite-ignore */ href(`/pagefind/pagefind.js${failures ? `?${failures}` : ''}`)
  );
  const pagefind: Pagefind = createInstance({ basePath: href('/pagefind/'), excerptLength: 28 });
  await pagefind.init();
  return pagefind;
}

function passageOf({ raw_url, excerpt }: Page): Passage {
  const { childNodes } = new DOMParser().parseFromString(excerpt, 'text/html').body;
  const pieces = Array.from(childNodes, (node) => {
    const text = node.textContent ?? '';
    return { text, matched: node.nodeName === 'MARK' && !wordsOf(text).every(isStopWord) };
  });
  const [, entry, path = ''] = /^\/(\d+)(.*)/.exec(raw_url) ?? [];
  return { entry: Number(entry), path, pieces };
}

export const phraseIn = (query: string): string | undefined => /["“„]([^"“”]+)["”“]/.exec(query)?.[1];

/** The passages that hold a phrase in quotes, or else the weightiest of the words. */
export function findPassages(query: string, words: string[], game?: string): Promise<Passage[]> {
  return passagesWith(phraseIn(query), words, game).catch((error) => {
    // Pagefind remembers a failed start, and a browser a failed import, so the next try has neither.
    loading = undefined;
    failures++;
    throw error;
  });
}

async function passagesWith(phrase: string | undefined, words: string[], game?: string): Promise<Passage[]> {
  const asked = words.slice(0, MOST.words);
  if (!phrase && asked.length === 0) return [];
  const pagefind = await (loading ??= loadPagefind());
  const { results } = await pagefind.search(
    phrase ? `"${phrase}"` : asked.join(' '),
    game ? { filters: { game } } : {},
  );
  const pages = await Promise.all(results.slice(0, MOST.read).map((result) => result.data()));
  // Pagefind passes over a word that it lacks, or settles for its start: "home" for "homework".
  return pages.map(passageOf).filter(({ pieces }) => {
    const marked = pieces.flatMap(({ text, matched }) => (matched ? wordsOf(text).map(stem) : []));
    return (
      phrase ||
      asked.filter((word) => marked.includes(stem(word))).length >=
        Math.min(asked.length, Math.max(2, asked.length - 1))
    );
  });
}
