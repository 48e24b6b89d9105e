// Everything under /search/, from the content and the games' entries.
import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Game, Reference } from '../../reference/model.ts';
import type { NumberedRules, SearchEntry, Syntax } from '../entry.ts';
import { type Contents, FILES, type Group, type ListedGame, packCount, type Shelf, SHELF_LENGTH } from '../files.ts';
import { keyOf, termsOf } from '../text/stem.ts';
import { isStopWord, wordsOf } from '../text/words.ts';
import { postingsOf } from './postings.ts';
import { recordsOf, type SearchRecord, textsOf } from './records.ts';
import { cutIntoShards, wholeIndex } from './shards.ts';
import { commonestOf, sidesOf } from './statistics.ts';
import { vocabularyOf } from './vocabulary.ts';
import model from './weights.json';

export interface SearchFiles {
  contents: Contents;
  /** JSON, by path within the edition's folder. */
  files: Map<string, string>;
  records: SearchRecord[];
}

function groupsOf(records: SearchRecord[]): Group[] {
  const groups: Group[] = [];
  for (const [number, { game, role, kind }] of records.entries()) {
    const [last, before] = [groups.at(-1), records[number - 1]];
    if (last && last.game === game && last.role === role && isDeepStrictEqual(before?.kind, kind)) last.to++;
    else groups.push({ from: number, to: number + 1, game, role, ...kind });
  }
  return groups;
}

function listed({ id, title, aliases, rulings, coverage }: Game, { nameShownBy }: Syntax = {}): ListedGame {
  const ids = rulings.flatMap((ruling) => [ruling.id, ...ruling.formerIds]);
  return {
    id,
    title,
    keys: [title, ...aliases].map((name) => keyOf(wordsOf(name))),
    prefixes: [...new Set(ids.map((each) => each.replace(/-.*/, '')))],
    nameShownBy,
    coverage: coverage && { covers: coverage.covers, caution: coverage.caution, ask: coverage.ask },
  };
}

function supersededOf({ rulings }: Reference, numberOf: (id?: string) => number): Contents['superseded'] {
  const all = [...rulings.values()];
  const titleTerms = ({ title }: { title: string }): string[] => termsOf(wordsOf(title.replace(/^\w+: |\(.*\)/g, '')));
  const current = new Set(all.filter(({ supersededBy }) => !supersededBy).flatMap(titleTerms));
  return all
    .filter(({ supersededBy }) => supersededBy)
    .map((old) => [numberOf(old.id), numberOf(old.supersededBy), titleTerms(old).filter((term) => !current.has(term))]);
}

export function searchFiles(
  reference: Reference,
  entries: SearchEntry[],
  numbered: NumberedRules[],
  syntaxes: Record<string, Syntax | undefined> = {},
): SearchFiles {
  const records = recordsOf(reference, entries);
  const vocabulary = vocabularyOf(reference, entries);
  const postings = postingsOf(records, vocabulary.compounds);
  const { index, spellings } = wholeIndex(records, postings, vocabulary);
  const { cuts, shards } = cutIntoShards(index);
  const numbers = new Map(records.flatMap(({ shown }, number) => (shown.ruling ? [[shown.ruling.id, number]] : [])));
  const numberOf = (id = ''): number => numbers.get(id) ?? -1;
  const ids = [...reference.rulings.values()].flatMap(({ id, formerIds }) =>
    [id, ...formerIds].map((each) => [each, numberOf(id)]),
  );
  const shelf = (from: number, to: number): Shelf => ({
    from,
    entries: records.slice(from, to).map(({ shown }) => shown),
  });
  const groups = groupsOf(records);

  const files = new Map<string, string>();
  const put = (path: string, value: unknown): unknown => files.set(path, JSON.stringify(value));
  put(FILES.index, { ...index, spellings });
  put(FILES.ids, Object.fromEntries(ids));
  for (const [game, own] of Map.groupBy(groups, ({ game }) => game)) {
    put(FILES.game(game), shelf(own[0]?.from ?? 0, own.at(-1)?.to ?? 0));
  }
  for (const [number, shard] of shards.entries()) put(FILES.shard(number), shard);
  for (const letter of 'abcdefghijklmnopqrstuvwxyz')
    put(FILES.spellings(letter), { [letter]: spellings[letter] ?? '' });
  for (let from = 0; from < records.length; from += SHELF_LENGTH) {
    put(FILES.shelf(from / SHELF_LENGTH), shelf(from, from + SHELF_LENGTH));
  }

  const opensSmall = [...vocabulary.phrases].filter(([, words]) => isStopWord(words[0] ?? ''));
  const contents = {
    edition: createHash('sha256')
      .update([...files].join())
      .digest('hex')
      .slice(0, 10),
    games: reference.games.map((game) => listed(game, syntaxes[game.id])),
    groups,
    cuts,
    phrases: ` ${opensSmall.map(([key]) => key).join(' ')} `,
    commonest: commonestOf(records, postings.uses),
    sides: sidesOf(records),
    superseded: supersededOf(reference, numberOf),
    series: numbered.map(({ rulings, ...series }) => ({ ...series, entries: rulings.map((id) => numberOf(id)) })),
    codes: Object.values(syntaxes).flatMap((syntax) => syntax?.codes ?? []),
    traits: records.map(({ traits }) => traits).join(''),
    sizes: records.map((record) => packCount(textsOf(record).length).toString(16)).join(''),
    model,
  };
  return { contents, files, records };
}
