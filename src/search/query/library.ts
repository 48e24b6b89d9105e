// Fetches the parts of the index that a query needs, and keeps them.
import {
  type Contents,
  countOf,
  FILES,
  type Group,
  isLabel,
  type Shard,
  shardOf,
  type Shelf,
  SHELF_LENGTH,
  type Shown,
  type Spellings,
  titlePlace,
  TRAIT,
  unpackCount,
  type Use,
} from '../files.ts';
import { type Holders, Lexicon } from './lexicon.ts';
import { type Spelt, speltWords } from './spelling.ts';

/** Gives the JSON at a path within the edition's folder. */
export type Fetcher = (path: string) => Promise<unknown>;

export class Library {
  readonly contents: Contents;
  private readonly fetcher: Fetcher;
  private readonly wholeOnly: boolean;
  readonly lexicon = new Lexicon();
  private readonly asked = new Map<string, Promise<void>>();
  private readonly entries = new Map<number, Shown>();
  private readonly spellings: Spellings = {};
  private readonly spelt = new Map<string, Spelt[]>();
  private readonly groups: Group[];
  /** Each game's count of texts in its rulings. */
  readonly texts = new Map<string, number>();
  private readonly counted = new WeakMap<Holders, Map<string, number>>();
  private readonly sizes: number[];
  private ids: Record<string, number> = {};
  private isWhole = false;

  /** `wholeOnly` is for where the parts cannot be had: an offline copy keeps only the whole. */
  constructor(contents: Contents, fetcher: Fetcher, wholeOnly = false) {
    this.contents = contents;
    this.groups = contents.groups.flatMap((group) => Array(group.to - group.from).fill(group));
    this.sizes = Array.from(contents.sizes, (digit) => unpackCount(parseInt(digit, 16)));
    this.fetcher = fetcher;
    this.wholeOnly = wholeOnly;
    this.groups.forEach(({ game, role }, number) => {
      if (role === 'ruling') this.texts.set(game, (this.texts.get(game) ?? 0) + this.sizeOf(number));
    });
  }

  private take<T>(path: string, keep: (file: T) => unknown): Promise<void> {
    const taking = this.asked.get(path) ?? this.fetcher(path).then((file) => void keep(file as T));
    this.asked.set(path, taking);
    taking.catch(() => this.asked.delete(path));
    return taking;
  }

  private shelve = ({ from, entries }: Shelf): void =>
    entries.forEach((entry, place) => this.entries.set(from + place, entry));

  groupOf(number: number): Group {
    return this.groups[number] as Group;
  }

  /** Whether an entry may use these terms as a card's name: its own, or that of the card that it rules on. */
  namesCard(number: number, uses: Use[]): boolean {
    if (this.groupOf(number).role === 'card') return uses.some(titlePlace);
    return (Number(this.contents.traits[number]) & TRAIT.onCard) > 0 && uses.some(isLabel);
  }

  /** How many texts an entry has. */
  sizeOf(number: number): number {
    return this.sizes[number] as number;
  }

  private loadIndex(): Promise<void> {
    return this.take(FILES.index, (index: Shard & { spellings: Spellings }) => {
      this.lexicon.add(index);
      Object.assign(this.spellings, index.spellings);
      this.isWhole = true;
    });
  }

  /** In how many of those a term is. */
  textsWith(term: string): Map<string, number> {
    const holders = this.lexicon.holdersOf(term);
    const counts = this.counted.get(holders) ?? new Map<string, number>();
    if (!this.counted.has(holders)) {
      holders.forEach((use, number) => {
        const { game, role } = this.groupOf(number);
        if (role === 'ruling') counts.set(game, (counts.get(game) ?? 0) + countOf(use));
      });
    }
    this.counted.set(holders, counts);
    return counts;
  }

  private loadGame(game: string): Promise<void> {
    return this.take(FILES.game(game), this.shelve);
  }

  /** The numbers of the shards with the words that start so. */
  shardsFrom(start: string): number[] {
    const [first, last] = [shardOf(start, this.contents.cuts), shardOf(`${start}\uffff`, this.contents.cuts)];
    return Array.from({ length: last - first + 1 }, (_, more) => first + more);
  }

  /** Makes the lexicon complete for these keys, and for every word that begins with one of `starts`. */
  async load(keys: string[], starts: string[] = []): Promise<void> {
    if (this.isWhole) return;
    if (this.wholeOnly) return this.loadIndex();
    const numbers = [
      ...keys.map((key) => shardOf(key, this.contents.cuts)),
      ...starts.flatMap((start) => this.shardsFrom(start)),
    ];
    await Promise.all(
      numbers.map((number) => this.take(FILES.shard(number), (shard: Shard) => this.lexicon.add(shard))),
    );
  }

  /** The known words that begin with a letter. */
  async wordsFrom(letter: string): Promise<Spelt[]> {
    if (!this.isWhole)
      await this.take(FILES.spellings(letter), (more: Spellings) => Object.assign(this.spellings, more));
    if (!this.spelt.has(letter)) this.spelt.set(letter, speltWords(this.spellings[letter] ?? ''));
    return this.spelt.get(letter) ?? [];
  }

  /** The number of every ruling, by each id that it has had. */
  async rulingIds(): Promise<Record<string, number>> {
    await this.take(FILES.ids, (ids: Record<string, number>) => (this.ids = ids));
    return this.ids;
  }

  async entry(number: number): Promise<Shown> {
    if (!this.entries.has(number)) {
      if (this.wholeOnly) await this.loadGame(this.groupOf(number).game);
      else await this.take(FILES.shelf(Math.floor(number / SHELF_LENGTH)), this.shelve);
    }
    return this.entries.get(number) as Shown;
  }
}
