// Puts the candidates in order, and draws the line between those that answer and those that are only near.
import type { Model } from '../files.ts';
import { stem, termsOf } from '../text/stem.ts';
import type { Candidate } from './evidence.ts';
import type { Library } from './library.ts';
import { byScore } from './match.ts';
import { oddsOf, oddsOfAny } from './model.ts';
import type { Query } from './query.ts';

/** Its score is the log odds of its being the answer. */
export type Ranked = Candidate & { score: number };

export interface Ranking {
  answers: Ranked[];
  near: Ranked[];
  all: Ranked[];
  /** The entry of the subject that the query is about, if that is one that we lack. */
  gap?: number;
}

/**
 * What labels do not show. A title that reads as the other case is worse than its odds say, even where its text answers.
 * The game being read is the likelier, a list on a word starts with the titles that have it, and an example may be asked for.
 */
const LEAN = { contrary: -3, read: 1.5, readInWords: 4, title: 2.5, example: 3, superseded: -0.5 };
/** How far below the best an answer may stand: one of the first three, a later one, and one of another game. */
const BELOW = { leader: 4, later: 2, otherGame: 0.5, near: 5 };
const LEADERS = 3;
/**
 * A list on a word or two, a card's own text, and word of a subject that we lack all mislead less than a ruling on
 * another question does. So they are shown at longer odds.
 */
const BAR = { words: -1.2, cards: -0.7, gap: -1.8 };

/** A superseded ruling brings its successor: just below if the query names the old one, and above if not. */
function addSuccessors(ranked: Ranked[], said: Set<string>, { contents }: Library): void {
  for (const [number, successor, ownTerms] of contents.superseded) {
    const old = ranked.find((each) => each.number === number);
    if (!old) continue;
    const isNamed = [...ownTerms, ...termsOf(['older', 'superseded'])].some((term) => said.has(term));
    if (!isNamed) old.score += LEAN.superseded;
    const beside = { ...old, number: successor, score: old.score + (isNamed ? -0.01 : 0.01) };
    const own = ranked.find((each) => each.number === successor);
    if (!own) ranked.push(beside);
    else if (own.score < beside.score) Object.assign(own, beside);
  }
}

export function rank(
  { words, matches, names, leaning, reading }: Query,
  candidates: Candidate[],
  library: Library,
  model: Model,
): Ranking {
  const groupOf = ({ number }: Candidate): ReturnType<Library['groupOf']> => library.groupOf(number);
  const all = candidates.map((each): Ranked => ({
    ...each,
    score: oddsOf(model, each.evidence) + (each.sides.isContrary ? LEAN.contrary : 0),
  }));
  const [gap] = all.filter((each) => groupOf(each).role === 'gap').sort(byScore);
  const ranked = all.filter((each) => groupOf(each).role !== 'gap');
  // A word or two may be any game's, and every ruling with them is wanted. A question is about one game and one point.
  const isQuestion = matches.worth.size > 2 || words.length > 3;
  const isCard = (each: Ranked): boolean => groupOf(each).role === 'card';
  const isNamed = ({ number }: Ranked): boolean => names.cards.some((card) => card.number === number);
  const oddsAmong = (isIn: (each: Ranked) => boolean): number =>
    oddsOfAny(ranked.filter(isIn).map(({ score }) => score));
  const ofRulings = oddsAmong((each) => !isCard(each));
  const ofNamed = oddsAmong(isNamed);
  const ofCards = oddsAmong((each) => isCard(each) && !isNamed(each));
  const isLacking = gap && gap.score > Math.max(ofRulings, ofNamed, ofCards, BAR.gap);
  const mayAnswer = (each: Ranked): boolean =>
    !isLacking &&
    (isCard(each) ? (isNamed(each) ? ofNamed : ofCards) > BAR.cards : ofRulings > (isQuestion ? model.bar : BAR.words));

  for (const each of ranked) {
    const { game, role } = groupOf(each);
    if (game === leaning.reading) each.score += isQuestion ? LEAN.read : LEAN.readInWords;
    if (!isQuestion && !isCard(each)) each.score += LEAN.title * each.inTitle;
    if (role === 'example' && matches.said.has(stem('example'))) each.score += LEAN.example;
  }
  addSuccessors(ranked, matches.said, library);
  const [best] = ranked.sort(byScore);
  const isOwn = (each: Ranked): boolean => groupOf(each).game === groupOf(best as Ranked).game;
  const below = ({ score }: Ranked): number => (best?.score ?? 0) - score;
  const kept = ranked.filter(
    (each) => isOwn(each) || !(isQuestion || reading.owner?.settles) || below(each) < BELOW.otherGame,
  );
  const hasAll = (each: Ranked): boolean => !isQuestion && each.covers > 0.85 && !isCard(each);
  const answers = kept
    .filter(mayAnswer)
    .filter((each, place) => below(each) < (place < LEADERS ? BELOW.leader : BELOW.later) || hasAll(each));
  const near = kept.filter((each) => !answers.includes(each) && below(each) < BELOW.near);
  return { answers, near, all: ranked, gap: isLacking ? gap.number : undefined };
}
