// From a query to its answer: the entries that answer it, those that are only near, and what matched nothing.
import type { Model } from '../files.ts';
import type { Gap } from './citations.ts';
import { type Candidate, candidatesFor } from './evidence.ts';
import type { Library } from './library.ts';
import type { Named } from './names.ts';
import { type Notes, notesOn } from './notes.ts';
import { type Leaning, type Query, readQuery } from './query.ts';
import { rank, type Ranked } from './rank.ts';

/** Entries are given by number, best first. */
export interface Answer extends Notes {
  /** Whether anything answers. If not, the results are just the cards that the query names. */
  isAnswered: boolean;
  results: number[];
  related: number[];
  shortcuts: number[];
  /** The line of each card that the query asks for. */
  lines: Map<number, string>;
  /** Whether the first result is surely the one that is wanted. */
  isClear: boolean;
  /** The game that the query is about, where that can be told. */
  game?: string;
  gap?: Gap;
}

/** In log odds: the least for a clear answer, and the least by which it leads the next. */
const CLEAR = { score: 2, lead: 1.2 };
const MOST = { related: 5, onAll: 4, beforeCards: 2, named: 3, shortcuts: 4 };

/** Cards and pages among rulings. A name in full leads; part of a name yields to rulings that are about those words. */
function interleave(names: Named[], rulings: Ranked[], isElsewhere: boolean): (Named | Ranked)[] {
  const [best] = rulings;
  const isAbout = best && Math.max(best.inTitle, best.inVerdict, best.inQuestions[0] ?? 0) > 0.99;
  const leads = (names[0]?.inFull && !isElsewhere) || !isAbout;
  return [
    ...(leads ? names.slice(0, names[1]?.inFull ? 2 : 1) : []),
    ...rulings.slice(0, 2),
    ...names.slice(0, leads ? 4 : Number((names[0]?.ofName ?? 0) > 0.6)),
    ...rulings.slice(0, 6),
    ...names,
    ...rulings,
  ];
}

const numbersOf = (entries: { number: number }[]): number[] => entries.map(({ number }) => number);

/** A game's own page, and then its rulings in reading order. */
function listGame({ contents }: Library, game: string): number[] {
  const groups = contents.groups.filter((group) => group.game === game);
  const page = groups.find(({ role }) => role === 'page')?.from ?? [];
  const rulings = groups.filter(({ role }) => role === 'ruling');
  return [page, ...rulings.map(({ from, to }) => Array.from({ length: to - from }, (_, place) => from + place))].flat();
}

export async function answerTo(query: Query, candidates: Candidate[], library: Library, model: Model): Promise<Answer> {
  const { leaning, citations, reading, names, game } = query;
  const { lookedUp, distinct, isMeeting } = names;
  const gameOf = (number: number): string => library.groupOf(number).game;
  const { answers, near, all, gap: subject } = rank(query, candidates, library, model);
  const isLookUp = lookedUp.length > 0 || isMeeting;
  const gap =
    citations.gap ??
    (subject === undefined || isLookUp
      ? undefined
      : { text: `Not covered: ${(await library.entry(subject)).title}.`, game: gameOf(subject) });

  const likely = game ?? leaning.reading;
  const isElsewhere = lookedUp.slice(0, 1).some(({ number }) => likely && ![likely, ''].includes(gameOf(number)));
  const onAll = all
    .filter(({ hasCards }) => hasCards)
    .sort((a, b) => b.inTitle - a.inTitle)
    .slice(0, MOST.onAll);
  const pages = lookedUp.filter(({ number, inFull }) => inFull && library.groupOf(number).role === 'page');
  // "OverPower base rules" asks for a page, and not for the rulings on Home Bases.
  const found = isMeeting
    ? [...onAll, ...distinct]
    : [...pages, ...(pages.length > 0 && reading.named ? [] : interleave(lookedUp, answers, isElsewhere))];
  const wholeGame =
    reading.named && reading.asked.length + citations.entries.length === 0 ? listGame(library, reading.named) : [];
  const results = [...new Set([...citations.entries, ...(gap ? [] : [...numbersOf(found), ...wholeGame])])].filter(
    (number) => !leaning.only || [leaning.only, ''].includes(gameOf(number)),
  );

  const [about = game] = numbersOf([...answers, ...near]).map(gameOf);
  const shortcuts = results.length > 0 || names.shortcuts[0] ? names.shortcuts : names.looseShortcuts;
  const offered = shortcuts.filter(({ number }) => !game || gameOf(number) === game).slice(0, MOST.shortcuts);
  // Where only a calculator or a term answers, it is the result.
  if (results.length === 0 && offered[0]?.covers === 1 && !gap) results.push(...numbersOf(offered.splice(0)));
  const isOnlyNamed = (number: number): boolean =>
    !isLookUp &&
    names.cards.some((card) => card.number === number) &&
    !answers.some((each) => each.number === number && each.score > CLEAR.score);
  const isAnswered = isMeeting ? onAll.length > 0 : !results.every(isOnlyNamed);
  // A card that is named speaks for itself, whatever the rulings say.
  const named = numbersOf(distinct).filter(
    (number) => !results.includes(number) && gameOf(number) === (game ?? about ?? gameOf(number)),
  );
  if (!gap && lookedUp.length === 0) results.splice(MOST.beforeCards, 0, ...named.slice(0, MOST.named));
  const related = [...new Set(numbersOf([...answers, ...near]))].filter((number) => !results.includes(number));

  const [first, second] = results.map((number) => answers.find((each) => each.number === number));
  const isAnyGames = query.matches.worth.size < 2 && new Set(results.map(gameOf)).size > 1;
  const isSure =
    !isMeeting &&
    !isAnyGames &&
    first?.sides.opposed === 0 &&
    !first.sides.isContrary &&
    first.score > Math.max(CLEAR.score, (second?.score ?? 0) + CLEAR.lead);
  const isNamed =
    lookedUp[0]?.number === results[0] && (lookedUp[0]?.inFull ? !lookedUp[1]?.inFull : results.length === 1);
  return {
    isAnswered,
    results,
    related: related.slice(0, MOST.related),
    shortcuts: numbersOf(offered),
    lines: new Map([...names.cards, ...lookedUp].flatMap(({ number, line }) => (line ? [[number, line]] : []))),
    isClear: citations.entries.length === 1 || Boolean(isNamed || isSure),
    game,
    gap,
    ...notesOn(query, isLookUp ? undefined : first, library),
  };
}

export async function search(library: Library, typed: string, leaning?: Leaning): Promise<Answer> {
  const query = await readQuery(library, typed, leaning);
  return answerTo(query, candidatesFor(query, library), library, library.contents.model);
}
