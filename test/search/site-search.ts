import { getSearchFiles } from '../../src/games/search.ts';
import { Library } from '../../src/search/query/library.ts';
import { search } from '../../src/search/query/searcher.ts';

/** A library over built files, which notes the path of each that it fetches. */
export function libraryOf({ contents, files } = getSearchFiles(), wholeOnly = false) {
  const fetched = [];
  const fetcher = async (path) => (fetched.push(path), JSON.parse(files.get(path)));
  return Object.assign(new Library(contents, fetcher, wholeOnly), { fetched });
}

export async function entryAt(number, library) {
  const shown = await library.entry(number);
  return { ...shown, number, id: shown.ruling?.id ?? shown.path, game: library.groupOf(number).game };
}

/** The query layer with no browser. Its answer holds entries in the place of their numbers. */
export function searcherOf(library = libraryOf()) {
  const entry = (number) => entryAt(number, library);
  return async (query, leaning) => {
    const answer = await search(library, query, leaning);
    const lists = [answer.results, answer.related, answer.shortcuts];
    const [results, related, shortcuts] = await Promise.all(lists.map((list) => Promise.all(list.map(entry))));
    return { ...answer, results, related, shortcuts };
  };
}
