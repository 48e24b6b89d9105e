// What an answer says of how its query was read.
import { stem } from '../text/stem.ts';
import type { Library } from './library.ts';
import type { Overlap } from './overlap.ts';
import type { Query } from './query.ts';

export interface Notes {
  /** The terms to mark. */
  marked: Set<string>;
  /** The words that say something, as they were read, the weightiest first. */
  words: string[];
  /** Each word that was corrected: as typed, and as read. */
  corrected: [string, string][];
  /** Each real word that we lack and that is one typo from one of ours, with that one. */
  perhaps: [string, string][];
  /** The words that matched nothing. */
  unknown: string[];
  /** The query's subjects that the first result lacks, though other rulings have them. It may answer only half. */
  lacked: string[];
}

/** A subject that tells less than this is most often only a way of putting the question: "hit", "Special". */
const TELLING = 3;

export function notesOn(
  { words, reading, matches, names }: Query,
  first: Overlap | undefined,
  { lexicon }: Library,
): Notes {
  const { worth, topic, jargon, subjects, said } = matches;
  const matched = new Set(reading.senses.flatMap(({ places, likeness }) => (likeness > 0.3 ? places : [])));
  // A name that is half typed lacks nothing.
  const idle =
    names.lookedUp[0]?.covers === 1 ? [] : words.filter((_, place) => worth.has(place) && !matched.has(place));
  const mended = words.filter(({ typed, text }) => typed !== text);
  const isTelling = (place: number): boolean =>
    (jargon.has(place) || subjects.has(place)) && (topic.get(place) ?? 0) > TELLING;
  return {
    marked: said,
    words: [...worth].sort((a, b) => b[1] - a[1]).map(([place]) => words[place]?.text ?? ''),
    corrected: mended.map(({ typed, text }) => [typed, lexicon.names.get(stem(text)) ?? text]),
    perhaps: idle.flatMap(({ typed, perhaps }): [string, string][] => (perhaps ? [[typed, perhaps]] : [])),
    unknown: idle.map(({ typed }) => typed),
    lacked: (first?.missing ?? []).filter(isTelling).map((place) => words[place]?.typed ?? ''),
  };
}
