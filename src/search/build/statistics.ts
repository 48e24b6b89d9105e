// What the records tell of their own words: which cannot be missed, which go together, and which say least.
import { type Contents, type Shard, unpackCount, type Use } from '../files.ts';
import { isSide, type Pair, pairsOf, sidesIn } from '../text/pairs.ts';
import { termsOf } from '../text/stem.ts';
import { wordsOf } from '../text/words.ts';
import { type SearchRecord, textsOf } from './records.ts';

type Uses = Map<string, Map<number, Use>>;

/**
 * A question's other words may be put in many ways, but one with "Battlesite" in it is about Battlesites. So this is the
 * share of the questions with a term whose ruling is often asked for by that term, drawn to a half where they are few.
 */
export function neededOf(records: SearchRecord[], uses: Uses): Shard['needed'] {
  const counts = new Map<string, [again: number, all: number]>();
  for (const [number, record] of records.entries()) {
    const least = 1 + textsOf(record).length / 8;
    for (const term of (record.role === 'card' ? [] : record.asked).flatMap((each) => [
      ...new Set(termsOf(wordsOf(each))),
    ])) {
      const [again, all] = counts.get(term) ?? [1, 2];
      counts.set(term, [again + Number(unpackCount(uses.get(term)?.get(number) ?? 0) > least), all + 1]);
    }
  }
  return Object.fromEntries([...counts].map(([term, [again, all]]) => [term, Math.floor((10 * again) / all)]));
}

/** Each pair with a side, and any other that a ruling has twice. It is filed under its rarer term, to spread the load. */
export function pairsIn(records: SearchRecord[], uses: Uses): Shard['pairs'] {
  const holders = new Map<string, Pair & { numbers: number[] }>();
  for (const [number, { role, title, verdict, questions, asked }] of records.entries()) {
    if (!['ruling', 'example', 'gap'].includes(role)) continue;
    const all = [title, ...verdict.split(/[.,;:] /), ...questions, ...asked].flatMap((text) => pairsOf(wordsOf(text)));
    for (const [key, [pair, again]] of Map.groupBy(all, ({ key }) => key)) {
      if (!pair || !(again ?? pair.opposite)) continue;
      if (!holders.get(key)?.numbers.push(number)) holders.set(key, { ...pair, numbers: [number] });
    }
  }
  const sizeOf = (term: string): number => uses.get(term)?.size ?? 0;
  const filed = Map.groupBy(holders.values(), ({ terms }) => terms.toSorted((a, b) => sizeOf(a) - sizeOf(b))[0] ?? '');
  const steps = (numbers: number[]): number[] => numbers.map((number, at) => number - (numbers[at - 1] ?? 0));
  return Object.fromEntries(
    [...filed].map(([term, own]) => [term, Object.fromEntries(own.map(({ key, numbers }) => [key, steps(numbers)]))]),
  );
}

const COMMONEST = 20;

/** The terms that the most rulings have, apart from those that say which way round a thing is. */
export function commonestOf(records: SearchRecord[], uses: Uses): string[] {
  const rulingsWith = (holders: Map<number, Use>): number =>
    [...holders.keys()].filter((number) => records[number]?.role === 'ruling').length;
  return [...uses]
    .flatMap(([term, holders]) => (isSide(term) || /\d/.test(term) ? [] : { term, count: rulingsWith(holders) }))
    .sort((a, b) => b.count - a.count)
    .slice(0, COMMONEST)
    .map(({ term }) => term);
}

export function sidesOf(records: SearchRecord[]): Contents['sides'] {
  const sides: Contents['sides'] = {};
  for (const [number, { shown, title }] of records.entries())
    for (const { name } of shown.ruling ? sidesIn(wordsOf(title)) : []) (sides[name] ??= []).push(number);
  return sides;
}
