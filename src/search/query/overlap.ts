// How much of a query one entry has, and how much of the entry the query says.
import { PART, questionsOf, titlePlace, type Use } from '../files.ts';
import { type Hit, type Matches, questionCover, QUESTIONS, sum, titleCover } from './match.ts';
import { isSure } from './senses.ts';

/** Each share runs from 0 to 1. */
export interface Overlap {
  /** How well the entry has the word at each place. */
  credits: number[];
  /** The places of the words that it surely does not have. */
  missing: number[];
  /** The share of the query, by the worth of its words, that it has: anywhere, as typed, and in each part. */
  covers: number;
  asTyped: number;
  inTitle: number;
  inVerdict: number;
  /** The fullest first. */
  inQuestions: number[];
  /** The share that the query says: of its title, and of its nearest question. */
  ofTitle: number;
  ofQuestion: number;
}

/** `granted` are the places of words that the entry answers to without having them. */
export function overlapOf(hits: Hit[], { worth }: Matches, granted: number[]): Overlap {
  const whole = sum(worth.values());
  function creditsOf(among: Hit[]): number[] {
    const credits: number[] = [];
    for (const place of granted) credits[place] = 1;
    for (const { sense, uses } of among) {
      const credit = Math.min(1, sense.likeness + (isSure(sense) ? 0.25 : 0.1)) * (uses.includes(PART.body) ? 0.6 : 1);
      for (const place of sense.places) credits[place] = Math.max(credits[place] ?? 0, credit);
    }
    return credits;
  }
  const coverOf = (among: Hit[]): number =>
    creditsOf(among).reduce((total, credit, place) => total + credit * (worth.get(place) ?? 0), 0) / whole;
  const coverIn = (isIn: (use: Use) => number): number => coverOf(hits.filter(({ uses }) => uses.every(isIn)));

  const sure = hits.filter(({ sense }) => isSure(sense));
  const inQuestions = QUESTIONS.map((bit) => coverIn((use) => questionsOf(use) & bit));
  const { said, length } = titleCover(sure);
  const had = new Set([...granted, ...sure.flatMap(({ sense }) => sense.places)]);
  return {
    credits: creditsOf(hits),
    missing: [...worth.keys()].filter((place) => !had.has(place)),
    covers: coverOf(hits),
    asTyped: coverOf(hits.filter(({ sense }) => sense.likeness === 1)),
    inTitle: coverIn(titlePlace),
    inVerdict: coverIn((use) => use & PART.verdict),
    ofTitle: said / length,
    ofQuestion: Math.max(
      ...QUESTIONS.map((bit, at) => (inQuestions[at] ? questionCover(sure, bit) * inQuestions[at] : 0)),
    ),
    inQuestions: inQuestions.sort((a, b) => b - a),
  };
}
