import { distance } from 'fastest-levenshtein';

const MOST = 5;
/** The share of an address's words that a page must account for. */
const LEAST_LIKENESS = 0.5;

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[a-z0-9]+/g) ?? [];

/** From 0 to 1. A word may be misspelt, or cut short with the link. */
function wordLikeness(given: string, known: string): number {
  if (given === known) return 1;
  if (known.startsWith(given)) return 0.8;
  const likeness = 1 - distance(given, known) / Math.max(given.length, known.length);
  return likeness >= 0.6 ? likeness : 0;
}

/** The pages that a broken address most likely meant, best first. A page's `id` is the last part of its path. */
export function nearestPages<Page extends { id: string; title: string }>(address: string, pages: Page[]): Page[] {
  const last = address.split(/[/#]/).findLast((part) => /[a-z0-9]/i.test(part)) ?? '';
  const given = wordsOf(last.slice(0, 100));
  // A long word tells more than a game's prefix does.
  const letters = given.join('').length;
  return pages
    .map((page) => {
      const known = wordsOf(`${page.id} ${page.title}`);
      const matched = given.map((word) => word.length * Math.max(...known.map((other) => wordLikeness(word, other))));
      const likeness = matched.reduce((sum, part) => sum + part, 0) / letters;
      return { page, likeness, edits: distance(given.join('-'), page.id) };
    })
    .filter(({ likeness }) => likeness >= LEAST_LIKENESS)
    .sort((a, b) => b.likeness - a.likeness || a.edits - b.edits)
    .slice(0, MOST)
    .map(({ page }) => page);
}
