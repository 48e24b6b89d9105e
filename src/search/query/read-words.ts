// The first pass over a query: its words, with typos mended and an unfinished word completed.
import { titlePlace } from '../files.ts';
import { familyOf, keyOf, runsOf, stem } from '../text/stem.ts';
import { isStopWord, wordsIn } from '../text/words.ts';
import type { Lexicon } from './lexicon.ts';
import type { Library } from './library.ts';
import { corrections, firstLettersFor, lookAlikes } from './spelling.ts';

export interface QueryWord {
  typed: string;
  /** The word as typed, or its likeliest correction. */
  text: string;
  /** Other words that it may be: further corrections, or the words that it begins. */
  guesses: string[];
  /** Whether `text` is a whole word, of ours or of English. */
  whole: boolean;
  /** Set on a last word that is too short to complete. It is not searched for. */
  isStart?: boolean;
  capitals: boolean;
  /** Whether it has a capital that no sentence's start explains. */
  capitalised?: boolean;
  /** What a real word would be corrected to, if it were a typo. */
  perhaps?: string;
}

const MOST_GUESSES = 40;
const MOST_SHARDS = 3;
/** A query is long with more than this many words that say something. */
const LONG = 8;

/** Fetches all that the lexicon has on these words, and on each run of them. */
function loadFor(words: string[], library: Library, starts: string[] = []): Promise<void> {
  const keys = runsOf(words)
    .filter(
      ({ run }) =>
        !isStopWord(run[0] ?? '') || library.contents.phrases.includes(` ${keyOf(run)} `) || run.join('').length === 2,
    )
    .map(({ run }) => keyOf(run));
  const families = words.filter((word) => !isStopWord(word)).map((word) => familyOf(stem(word)));
  return library.load(keys, [...starts, ...families.filter((family) => family.length > 3)]);
}

/** The commonest words that start so. Slang comes in only where no word of the rulings or the cards does. */
function completions(start: string, lexicon: Lexicon): string[] {
  const begun = [...lexicon.words].filter((word) => word.startsWith(start)).sort();
  const proper = begun.filter((word) => lexicon.isIndexed(stem(word)) || !lexicon.synonyms.has(stem(word)));
  const byStem = new Map((proper.length > 0 ? proper : begun).reverse().map((word) => [stem(word), word]));
  const holders = (word: string): number => lexicon.holdersOf(stem(word)).size;
  return [...byStem.values()].sort((a, b) => holders(b) - holders(a)).slice(0, MOST_GUESSES);
}

/** Whether some title has one of these words just after the other. */
function standTogether(first: string, second: string, lexicon: Lexicon): boolean {
  const seconds = lexicon.holdersOf(stem(second));
  return [...lexicon.holdersOf(stem(first))].some(
    ([number, use]) => titlePlace(use) > 0 && titlePlace(seconds.get(number) ?? 0) === titlePlace(use) + 1,
  );
}

/** Corrections with the same first letter, or failing those with another. */
async function correct(word: string, library: Library, caution: number, anyLetter: boolean): Promise<string[]> {
  const [own, ...others] = word.length > 3 && /^[a-z]+$/.test(word) ? firstLettersFor(word) : [];
  for (const letters of own ? [[own], anyLetter ? others : []] : []) {
    const known = await Promise.all(letters.map((letter) => library.wordsFrom(letter)));
    const found = corrections(word, known.flat(), caution).slice(0, 3);
    await library.load([...found, ...found.map(stem)]);
    if (found.length > 0) return found;
  }
  return [];
}

/** Looser corrections, which only a neighbour can bear out. */
async function roughly(word: string, library: Library): Promise<string[]> {
  const known = /^[a-z]{3,}$/.test(word) ? await library.wordsFrom(word.charAt(0)) : [];
  const found = lookAlikes(word, known).slice(0, 8);
  await library.load([...found, ...found.map(stem)]);
  return found;
}

/** Parts a word whose space was left out: "hothead", "handsize". A word of three letters needs a title to show it. */
async function parted(word: string, library: Library): Promise<[string, string] | undefined> {
  if (!/^[a-z]{6,}$/.test(word)) return undefined;
  const { lexicon } = library;
  const heads = (await library.wordsFrom(word.charAt(0))).map((known) => known.word);
  const isSmall = (half: string): boolean => /^(the|of|on|in|to|my|your)$/.test(half);
  const pairs = Array.from(word.slice(3), (_, at): [string, string] => [
    word.slice(0, at + 2),
    word.slice(at + 2),
  ]).filter(([head]) => head.length === 3 || isSmall(head) || heads.includes(head));
  await library.load(pairs.flat().map(stem));
  const isWord = (half: string): boolean => isSmall(half) || (half.length > 3 && lexicon.isIndexed(stem(half)));
  return pairs.find(([head, tail]) => standTogether(head, tail, lexicon) || (isWord(head) && isWord(tail)));
}

export async function readWords(query: string, library: Library): Promise<QueryWord[]> {
  const { lexicon } = library;
  const shouted = query === query.toUpperCase();
  const all = wordsIn(query);
  const isLong = all.filter(({ text }) => !isStopWord(text)).length > LONG;
  const wanted = all.filter(({ text }) => !(isLong && library.contents.commonest.includes(stem(text))));
  const typed = wanted.flatMap(({ text, start, end }) => {
    const capitals = !shouted && /^[A-Z]{2,3}('?s)?$/.test(query.slice(start, end));
    const capitalised = /^[A-Z][a-z]/.test(query.slice(start, end)) && /[a-z\d,] +$/i.test(query.slice(0, start));
    // "76pts" is two words, but "2nd" and "A3" are one.
    const pieces =
      text.length < 4
        ? [text]
        : text
            .replace(/(\d)(\D{2})/, '$1 $2')
            .replace(/(\D{2})(\d)/, '$1 $2')
            .split(' ');
    return pieces.map((piece): QueryWord => ({
      typed: piece,
      text: piece,
      guesses: [],
      whole: true,
      capitals,
      capitalised,
    }));
  });
  const texts = typed.map(({ text }) => text);
  // In a sentence, a word that the rulings lack is more often plain English than a typo.
  const isSentence = texts.filter(isStopWord).length > 1 || texts.length > 4;
  const last = /\p{L}$/u.test(query) ? typed[typed.length - 1] : undefined;
  // A code such as BQ or A3 is neither corrected nor completed.
  const mayGoOn = (word: QueryWord): boolean =>
    (word === last ? word.text.length > 1 : word.text.length > 2 && !isSentence) &&
    !(word.capitals || /^\d/.test(word.text) || isStopWord(word.text) || /^[A-Z]{2,3}$/.test(query));
  // A start that very many words share would fetch much, and say little.
  const isCompleted = (word: QueryWord): boolean =>
    mayGoOn(word) && library.shardsFrom(word.text).length <= MOST_SHARDS;
  await loadFor(
    texts,
    library,
    typed.filter(isCompleted).map(({ text }) => text),
  );

  const games = library.contents.games.flatMap(({ keys }) => keys);
  const isKey = (key: string): boolean => lexicon.isKnown(key) || games.includes(key);
  const inNames = new Set(
    runsOf(texts).flatMap(({ run }) => (run.length > 1 && lexicon.names.has(keyOf(run)) ? run : [])),
  );
  for (const { run } of runsOf(texts))
    if (run.length === 2 && !run.some(isStopWord) && isKey(keyOf(run))) run.forEach((word) => inNames.add(word));
  const isKnown = (word: string): boolean => isStopWord(word) || isKey(stem(word)) || inNames.has(word);
  const isEnglish = (word: string): boolean => lexicon.isEnglish(stem(word));
  const caution = isSentence ? 0.15 : 0;

  async function read(word: QueryWord, place: number): Promise<QueryWord[]> {
    const { text } = word;
    const begun = isCompleted(word) ? completions(text, lexicon) : [];
    const [before = '', after = ''] = [texts[place - 1], texts[place + 1]];
    const fits = (meant: string): boolean =>
      standTogether(before, meant, lexicon) || standTogether(meant, after, lexicon);
    const mayBeName = !isSentence && [before, after].some((neighbour) => lexicon.isIndexed(stem(neighbour)));
    if (isKnown(text)) {
      // A card may spell a word its own way: "Magickal Chains".
      const isStray =
        mayBeName &&
        text.length > 5 &&
        !inNames.has(text) &&
        lexicon.isIndexed(stem(text)) &&
        lexicon.holdersOf(stem(text)).size < 4 &&
        !fits(text);
      const meant = isStray ? (await roughly(text, library)).find(fits) : undefined;
      if (meant) return [{ ...word, text: meant }];
      return [{ ...word, guesses: word === last && (!isSentence || text.length > 3) ? begun : [] }];
    }
    const real = isEnglish(text);
    if (word === last && mayGoOn(word) && !isCompleted(word) && !real)
      return [{ ...word, whole: false, isStart: true }];
    if (word.capitals) return [{ ...word, whole: false }];
    if (begun.length > 0 && !real) {
      const isOdd = mayBeName && word !== last && !begun.some(fits);
      const meant = isOdd ? (await roughly(text, library)).find(fits) : undefined;
      return [meant ? { ...word, text: meant } : { ...word, guesses: begun, whole: false }];
    }
    if (isSentence && lexicon.isPlain(stem(text))) return [{ ...word, guesses: begun }];
    const [best, ...others] = await correct(text, library, caution, !real);
    // A real word is a typo only where its neighbour shows it: "rouge android". A neighbour shows a worse typo too.
    const fitting =
      [best ?? '', ...others].find(fits) ?? (mayBeName ? (await roughly(text, library)).find(fits) : undefined);
    const meant = fitting ?? (real ? undefined : best);
    if (meant) return [{ ...word, text: meant, guesses: fitting ? [] : others }];
    const halves = real && !mayBeName ? undefined : await parted(text, library);
    // A real word is parted only where a title parts it: "Flame Thrower".
    if (real && !(halves && standTogether(...halves, lexicon))) return [{ ...word, guesses: begun, perhaps: best }];
    return halves?.map((piece) => ({ ...word, typed: piece, text: piece })) ?? [word];
  }

  /** Two words are one where the break is part of a typo, as in "re-inforcments" and "batle site". */
  async function rejoined(pair: string[]): Promise<string | undefined> {
    const whole = pair.join('');
    if (pair.length < 2 || whole.length < 8 || pair.some(isStopWord)) return undefined;
    const [meant] = await correct(whole, library, 0.6, false);
    // A word and the first letters of the next are not a typo for that word.
    return pair.some((word) => stem(word) === stem(meant ?? '')) ? undefined : meant;
  }

  const alone = await Promise.all(typed.map(read));
  const isLost = ([word]: QueryWord[]): boolean =>
    !!word && word.text === word.typed && word.guesses.length === 0 && !isKnown(word.text) && !isEnglish(word.text);
  const joined = await Promise.all(
    texts.map((_, place) => alone.slice(place, place + 2).some(isLost) && rejoined(texts.slice(place, place + 2))),
  );
  const words: QueryWord[] = [];
  for (let place = 0; place < typed.length; place++) {
    const text = joined[place];
    if (!text) words.push(...(alone[place] ?? []));
    else words.push({ typed: `${texts[place]} ${texts[++place]}`, text, guesses: [], whole: true, capitals: false });
  }
  await loadFor(
    words.map(({ text }) => text),
    library,
  );
  return words;
}
