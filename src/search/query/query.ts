// A query as it is understood, before anything is ranked.
import { shortened } from '../text/limit.ts';
import { type Citations, citationsIn } from './citations.ts';
import type { Library } from './library.ts';
import { match, type Matches } from './match.ts';
import { begunFirst, codeSenseOf, findNames, type Names } from './names.ts';
import { type QueryWord, readWords } from './read-words.ts';
import { type Reading, readSenses } from './senses.ts';

export interface Leaning {
  /** Only this game's entries are wanted. */
  only?: string;
  /** The game that is being read. */
  reading?: string;
}

export interface Query {
  leaning: Leaning;
  citations: Citations;
  words: QueryWord[];
  reading: Reading;
  matches: Matches;
  names: Names;
  /** The only game that is wanted: by the filter, by name or by a citation. */
  chosen?: string;
  /** That, or else the game whose own words settle it. */
  game?: string;
}

/** A game's name is read as one, unless it is part of a card's: "Cosmic Cube". */
function readingOf(words: QueryWord[], library: Library): Reading {
  const reading = readSenses(words, library, library.contents.games);
  if (!reading.named) return reading;
  const [page] = findNames(words, match(words, reading, library), library, reading.named).lookedUp;
  if (page?.inFull && library.groupOf(page.number).role === 'page') return reading;
  const plain = readSenses(words, library, []);
  const [first] = findNames(words, match(words, plain, library), library).lookedUp;
  const isCard = first && library.groupOf(first.number).role === 'card' && (first.inFull || reading.asked.length > 0);
  return isCard ? plain : reading;
}

export async function readQuery(library: Library, typed: string, leaning: Leaning = {}): Promise<Query> {
  const citations = await citationsIn(shortened(typed), library);
  const words = await readWords(citations.rest, library);
  const reading = readingOf(words, library);
  const [cited] = citations.entries.map((number) => library.groupOf(number).game);
  const chosen = leaning.only || reading.named || citations.gap?.game || cited;
  const game = chosen ?? (reading.owner?.settles ? reading.owner.game : undefined);

  let matches = match(words, reading, library);
  const names = findNames(words, matches, library, chosen, game ?? leaning.reading);
  names.lookedUp = await begunFirst(names.lookedUp, words, library);
  const codeSense = await codeSenseOf(names, words, library);
  if (codeSense) matches = match(words, { ...reading, senses: [...reading.senses, codeSense] }, library);
  return { leaning, citations, words, reading, matches, names, chosen, game };
}
