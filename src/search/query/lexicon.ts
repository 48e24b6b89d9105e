// As much of the index as has been fetched.
import type { Shard, Synonym, Use } from '../files.ts';
import { familyOf } from '../text/stem.ts';

/** For one term: how each entry that has it uses it, by the entry's number. */
export type Holders = Map<number, Use>;

export class Lexicon {
  readonly words = new Set<string>();
  /** Each everyday word's tier, from 0 for the commonest. */
  readonly everyday = new Map<string, number>();
  readonly english = new Set<string>();
  readonly names = new Map<string, string>();
  readonly synonyms = new Map<string, Synonym[]>();
  readonly owned = new Map<string, string>();
  readonly needed = new Map<string, number>();
  private readonly pairs = new Map<string, Shard['pairs'][string]>();
  private readonly postings = new Map<string, Shard['postings'][string]>();
  /** The terms, by their first four letters. */
  private readonly byStart = new Map<string, Set<string>>();
  private readonly unpacked = new Map<string, Holders>();

  add(shard: Shard): void {
    for (const list of ['words', 'english'] as const) {
      for (const word of shard[list].split(' ')) this[list].add(word);
    }
    for (const term of Object.keys(shard.postings))
      this.byStart.set(term.slice(0, 4), (this.byStart.get(term.slice(0, 4)) ?? new Set<string>()).add(term));
    shard.everyday.forEach((terms, tier) => terms.split(' ').forEach((term) => this.everyday.set(term, tier)));
    for (const table of ['names', 'synonyms', 'owned', 'needed', 'pairs', 'postings'] as const) {
      for (const [key, value] of Object.entries(shard[table])) (this[table] as Map<string, unknown>).set(key, value);
    }
  }

  isIndexed(term: string): boolean {
    return this.postings.has(term);
  }

  isKnown(key: string): boolean {
    return this.postings.has(key) || this.names.has(key) || this.synonyms.has(key);
  }

  isEnglish(term: string): boolean {
    return this.english.has(term) || this.everyday.has(term);
  }

  /** Whether a word is so common in speech that it says little of what a question is about. */
  isPlain(term: string): boolean {
    return (this.everyday.get(term) ?? Infinity) < 3;
  }

  holdersOf(term: string): Holders {
    let holders = this.unpacked.get(term);
    if (holders) return holders;
    holders = new Map();
    const [steps, uses] = this.postings.get(term) ?? [[], []];
    for (let place = 0, number = 0; place < steps.length; place++) {
      holders.set((number += steps[place] as number), uses[place] as Use);
    }
    if (holders.size > 0) this.unpacked.set(term, holders);
    return holders;
  }

  /** The entries that have a pair, which is filed under one of these terms. */
  holdersOfPair(key: string, terms: string[]): number[] {
    let number = 0;
    return terms.flatMap((term) => this.pairs.get(term)?.[key] ?? []).map((step) => (number += step));
  }

  /** The other terms of a term's family: "attacker" for "attack". */
  relativesOf(term: string): string[] {
    const family = familyOf(term);
    if (family.length < 4) return [];
    const begun = [...(this.byStart.get(family.slice(0, 4)) ?? [])].filter((other) => other.startsWith(family));
    return begun.filter((other) => other !== term && familyOf(other) === family).sort();
  }
}
