// Which records use each term, and in which of their parts.
import {
  inQuestion,
  inQuestionOf,
  inTitle,
  isLabel,
  LONGEST_QUESTION,
  LONGEST_TITLE,
  packCount,
  PART,
  questionsOf,
  titlePlace,
  type Use,
} from '../files.ts';
import { keyOf, stem, termsOf } from '../text/stem.ts';
import { isStopWord, wordsOf } from '../text/words.ts';
import { type SearchRecord, textsOf } from './records.ts';
import { isMostlySmall } from './vocabulary.ts';

/** A term that this many records have is left out of those that have it in their body alone, or of cards that are not named by it. */
const COMMON = { inBodies: 60, inCards: 350 };

export interface Postings {
  /** By term, and then by record. A code is a term in capitals. */
  uses: Map<string, Map<number, Use>>;
  /** How often each word occurs, as it is spelt. */
  words: Map<string, number>;
}

/** `compounds` are the words of terms such as "Home Base", by their keys. Each is indexed as one word too. */
export function postingsOf(records: SearchRecord[], compounds: Map<string, string[]>): Postings {
  const uses: Postings['uses'] = new Map();
  const words: Postings['words'] = new Map();
  const codes = new Set(records.flatMap(({ game, codes }) => codes.map((code) => `${game} ${code}`)));

  const byFirstWord = Map.groupBy(compounds, ([, [first = '']]) => stem(first));

  function termsIn(text: string, game: string): string[] {
    const all = wordsOf(text);
    const said = all.filter((word) => !isStopWord(word));
    for (const word of said) words.set(word, (words.get(word) ?? 0) + 1);
    const joined = all.flatMap((word, place) =>
      (byFirstWord.get(stem(word)) ?? []).flatMap(([key, { length }]) =>
        keyOf(all.slice(place, place + length)) === key ? key : [],
      ),
    );
    const coded = (text.match(/\b[A-Z]+\b/g) ?? []).filter((code) => codes.has(`${game} ${code}`));
    return [...said.map(stem), ...joined, ...coded];
  }

  for (const [number, record] of records.entries()) {
    const { game, title, verdict, body, label, questions } = record;
    const add = (term: string, use: Use): void => {
      const holders = uses.get(term) ?? new Map<number, Use>();
      uses.set(term, holders.set(number, (holders.get(number) ?? 0) | use));
    };
    const counted = textsOf(record).flatMap((text) => [...new Set(termsIn(text, game))]);
    for (const [term, all] of Map.groupBy(counted, (term) => term)) add(term, packCount(all.length));
    const parts: [string, Use][] = [
      [verdict, PART.verdict],
      [body, PART.body],
      [label, PART.label],
    ];
    for (const [text, use] of parts) for (const term of termsIn(text, game)) add(term, use);

    const shortest = new Map<string, number>();
    for (const [place, question] of questions.entries()) {
      const { size } = new Set(termsOf(wordsOf(question)));
      for (const term of termsIn(question, game)) {
        add(term, inQuestion(place));
        shortest.set(term, Math.min(size || 1, shortest.get(term) ?? LONGEST_QUESTION));
      }
    }
    for (const [term, length] of shortest) add(term, inQuestionOf(length));

    const isCode = record.codes.includes(title);
    for (const code of record.codes) add(code, (isCode ? inTitle(1, 1) : PART.label) | packCount(2));
    if (isCode) continue;
    // A name that is all small words, such as "Get Him", is found as one word.
    for (const name of [title, ...record.cards].map(wordsOf))
      if (name.length > 0 && name.every(isStopWord)) add(keyOf(name), PART.label | packCount(4));
    const all = wordsOf(title);
    const named = [...new Set(all.filter((word) => !isStopWord(word)).map(stem))].slice(0, LONGEST_TITLE);
    if (named.length === 0 || (record.role === 'card' && isMostlySmall(all))) named.push(keyOf(all));
    for (const term of new Set([...termsIn(title, game), ...named])) {
      // A compound or a code stands where its first word does.
      const place = named.includes(term)
        ? named.indexOf(term)
        : named.findIndex((first) => term.toLowerCase().startsWith(first));
      add(term, inTitle(Math.max(0, place) + 1, named.length));
    }
  }

  for (const holders of uses.values()) {
    const isCard = (number: number): boolean => records[number]?.role === 'card';
    const [inBodies, inCards] = [holders.size, [...holders.keys()].filter(isCard).length];
    for (const [number, use] of holders) {
      const isIdle =
        isCard(number) && inCards > COMMON.inCards && !titlePlace(use) && !isLabel(use) && !questionsOf(use);
      if (isIdle || (use === PART.body && inBodies > COMMON.inBodies)) holders.delete(number);
    }
  }
  return { uses, words };
}
