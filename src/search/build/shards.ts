// The index, whole and cut into stretches of the alphabet.
import {
  isLabel,
  PART,
  questionsOf,
  titlePlace,
  type Shard,
  shardOf,
  type Spellings,
  type Synonym,
  USUAL_NAME,
} from '../files.ts';
import { keyOf, stem, termsOf } from '../text/stem.ts';
import { isStopWord } from '../text/words.ts';
import { everydayStems, mistakableStems } from './english.ts';
import type { Postings } from './postings.ts';
import type { SearchRecord } from './records.ts';
import { neededOf, pairsIn } from './statistics.ts';
import type { Vocabulary } from './vocabulary.ts';

/** A shard is closed once it holds this many numbers and letters, which comes to about 2 kB gzipped. */
const SHARD_SIZE = 900;
const DEAR = { holders: 120, wellKnown: 25 };
/** A word is a game's own if the game has this share of the rulings that are about it. */
const OWN_SHARE = 0.88;

const byKey = <T>(entries: Iterable<[string, T]>): Record<string, T> =>
  Object.fromEntries([...entries].sort(([a], [b]) => (a < b ? -1 : 1)));

function packed(holders: Map<number, number>): [steps: number[], uses: number[]] {
  const numbers = [...holders.keys()];
  return [numbers.map((number, place) => number - (numbers[place - 1] ?? 0)), [...holders.values()]];
}

/**
 * A word's synonyms are fetched with it, so a common one is dear. Only another spelling is worth that to a word that is
 * well known itself, since the ways to ask for each ruling show what it means.
 */
function worthFetching({ synonyms }: Vocabulary, { uses }: Postings): [string, Synonym[]][] {
  const sizeOf = (term: string): number => uses.get(term)?.size ?? 0;
  return [...synonyms].map(([key, all]) => [
    key,
    all.filter(([words, likeness]) => {
      const size = Math.max(...[keyOf(words.split(' ')), ...termsOf(words.split(' '))].map(sizeOf));
      return likeness === 1 || size < DEAR.holders || (likeness > 0.5 && sizeOf(key) < DEAR.wellKnown);
    }),
  ]);
}

/** Every word that a query may use, the commonest first. The words of a name are here run together too. */
function knownWords({ words }: Postings, { phrases }: Vocabulary): string[] {
  const commonestFirst = [...words].sort((a, b) => b[1] - a[1]).map(([word]) => word);
  const named = [...phrases.values()].map((phrase) => phrase.join(''));
  return [...new Set([...commonestFirst, ...named])].filter((word) => word && !isStopWord(word));
}

function ownedKeys(records: SearchRecord[], { uses }: Postings, { claims, synonyms }: Vocabulary): [string, string][] {
  return [...claims].flatMap(([key, games]): [string, string][] => {
    const [game = ''] = games;
    const about = [...(uses.get(key) ?? [])].filter(
      ([number, use]) =>
        (titlePlace(use) || questionsOf(use) || isLabel(use) || use & PART.verdict) && records[number]?.shown.ruling,
    );
    const own = about.filter(([number]) => records[number]?.game === game);
    // "ATK" is one game's term, but every game's shorthand.
    const isShorthand = synonyms.get(key)?.some(([, likeness, only]) => !only && likeness > 0.5 && key.length < 4);
    return games.size === 1 && !isShorthand && own.length >= OWN_SHARE * about.length ? [[key, game]] : [];
  });
}

export function wholeIndex(
  records: SearchRecord[],
  postings: Postings,
  vocabulary: Vocabulary,
): { index: Shard; spellings: Spellings } {
  const words = knownWords(postings, vocabulary);
  const lettered = words.filter((word) => /^[a-z]{3,}$/.test(word));
  const spellings = byKey(
    [...Map.groupBy(lettered, (word) => word.charAt(0))].map(([letter, own]) => [letter, own.join(' ')]),
  );
  const names = [...vocabulary.phrases].filter(([, phrase]) => phrase.length > 1);
  const index = {
    words: words.sort().join(' '),
    everyday: everydayStems().map((tier) => tier.sort().join(' ')),
    english: [...mistakableStems(spellings)].sort().join(' '),
    postings: byKey([...postings.uses].map(([term, holders]) => [term, packed(holders)])),
    names: byKey(names.map(([key, phrase]) => [key, phrase.join(' ')])),
    synonyms: byKey(worthFetching(vocabulary, postings)),
    owned: byKey(ownedKeys(records, postings, vocabulary)),
    pairs: pairsIn(records, postings.uses),
    needed: neededOf(records, postings.uses),
  };
  return { index, spellings };
}

const own = <T>(record: Record<string, T>, key: string): T | undefined =>
  Object.hasOwn(record, key) ? record[key] : undefined;

/** The terms that a key may stand for. Their postings go in its shard, so that one request is enough for a word. */
function termsFor(key: string, { names, synonyms, postings }: Shard): string[] {
  const phrases = [own(names, key) ?? '', ...(own(synonyms, key) ?? []).map(([words]) => words)];
  const spelt = phrases.flatMap((phrase) => {
    const key = keyOf(phrase.split(' '));
    if ((own(postings, key)?.[0].length ?? 0) >= USUAL_NAME) return key;
    return [key, ...termsOf((phrase.includes(' ') ? phrase : (own(names, key) ?? phrase)).split(' '))];
  });
  return [key, key.toUpperCase(), ...spelt];
}

export function cutIntoShards(index: Shard): { cuts: string[]; shards: Shard[] } {
  const words = index.words.split(' ');
  const keys = [index.postings, index.names, index.synonyms].flatMap(Object.keys).map((key) => key.toLowerCase());
  const inOrder = [...new Set([...words, ...keys])].sort();
  const cuts: string[] = [];
  const needed = [new Set<string>()];
  let size = 0;
  for (const [place, key] of inOrder.entries()) {
    const before = inOrder[place - 1] ?? '';
    const lists = [key, stem(key)].flatMap((each) => termsFor(each, index)).filter((term) => own(index.postings, term));
    const sizeWithout = (had: Set<string>): number =>
      [...new Set(lists)].reduce(
        (all, term) => all + (had.has(term) ? 0 : 2 * (index.postings[term]?.[0].length ?? 0)),
        0,
      );
    // Cuts fall between words that differ early, so that the forms of one word stay together. A common word starts a shard.
    const isFull = size + sizeWithout(needed.at(-1) as Set<string>) > SHARD_SIZE && size > SHARD_SIZE / 5;
    if (isFull && before.slice(0, 4) !== key.slice(0, 4)) {
      cuts.push(key.slice(0, [...key].findIndex((letter, at) => letter !== before[at]) + 1));
      needed.push(new Set());
      size = 0;
    }
    const terms = needed.at(-1) as Set<string>;
    size += sizeWithout(terms);
    for (const term of lists) terms.add(term);
    size += key.length + 3 * Object.keys(own(index.pairs, key) ?? {}).length;
  }

  const spread = (list: string[]): Map<number, string[]> => Map.groupBy(list, (key) => shardOf(key, cuts));
  const [spelt, english, ...everyday] = [index.words, index.english, ...index.everyday].map((all) =>
    spread(all.split(' ')),
  );
  const keyed = spread(inOrder);
  const shards = needed.map((terms, number): Shard => {
    const here = (keyed.get(number) ?? []).flatMap((key) => [key, stem(key)]);
    const pick = <T>(all: Record<string, T>, wanted: Iterable<string>): Record<string, T> =>
      byKey([...wanted].filter((key) => Object.hasOwn(all, key)).map((key) => [key, all[key] as T]));
    const meant = here.flatMap((key) => own(index.synonyms, key) ?? []).map(([words]) => keyOf(words.split(' ')));
    return {
      words: spelt?.get(number)?.join(' ') ?? '',
      everyday: everyday.map((tier) => tier.get(number)?.join(' ') ?? ''),
      english: english?.get(number)?.join(' ') ?? '',
      postings: pick(index.postings, terms),
      names: pick(index.names, [...here, ...meant]),
      synonyms: pick(index.synonyms, here),
      owned: pick(index.owned, here),
      pairs: pick(index.pairs, keyed.get(number) ?? []),
      needed: pick(index.needed, terms),
    };
  });
  return { cuts, shards };
}
