// Answers a query: reads it, looks its terms up in the index, and puts the rulings in order.
import type { Catalogue } from '../catalogue.ts';
import { stem, termsOf } from '../text/stem.ts';
import { isStopWord } from '../text/words.ts';
import { makeLexicon } from './lexicon.ts';
import { type Found, makeListing } from './listing.ts';
import { type Postings, rank } from './rank.ts';
import { readWords } from './read-words.ts';
import { isSure, type Sense, sensesOf, wordingOf } from './senses.ts';
import { gameOfCard, pickShortcuts, type ShortcutName, shortcutNames } from './shortcuts.ts';

export interface Answer {
  /** Best first. */
  rulings: Found[];
  shortcuts: ShortcutName[];
  /** The terms to mark. */
  marked: Set<string>;
  /** Each word that was corrected: as typed, and as read. */
  corrected: [string, string][];
  /** The words that led to no ruling. */
  unknown: string[];
}

export interface Leaning {
  /** Only this game's rulings are wanted. */
  only?: string;
  /** The game that is being read. */
  reading?: string;
}

export type Searcher = (query: string, leaning?: Leaning) => Promise<Answer>;

const FACTOR = { namedGame: 3, readGame: 1.25, example: 0.85, superseded: 0.8 };
/** A ruling that scores less than this share of the best is left out. */
const CUT_OFF = 0.25;
/** Anything longer is a pasted page, and its opening will do. */
const LONGEST_QUERY = 300;

export function makeSearcher(catalogue: Catalogue, lookUp: (term: string) => Promise<Postings>): Searcher {
  const lexicon = makeLexicon(catalogue);
  const names = shortcutNames(catalogue);
  const { rulings, candidates, superseded, byId } = makeListing(catalogue);
  const rulingAt = (number: number): Found => rulings[number] as Found;

  /** Favours the games in question, rules over examples, and what is current over what it replaced. */
  function lean(scores: Map<number, number>, said: Set<string>, named?: string, reading?: string): void {
    for (const [number, score] of scores) {
      const { game, example } = rulingAt(number);
      const forGame = game === named ? FACTOR.namedGame : game === reading ? FACTOR.readGame : 1;
      scores.set(number, score * forGame * (example && !said.has(stem('example')) ? FACTOR.example : 1));
    }
    for (const [number, { successor, ownTerms }] of superseded) {
      const isNamed = [...ownTerms, ...termsOf(['older', 'superseded'])].some((term) => said.has(term));
      const score = (scores.get(number) ?? 0) * (isNamed ? 1 : FACTOR.superseded);
      if (score === 0) continue;
      scores.set(number, score);
      // The successor comes with it: just below if the query names the old ruling, and above if not.
      scores.set(successor, Math.max(scores.get(successor) ?? 0, score * (isNamed ? 0.99 : 1.01)));
    }
  }

  return async (typed, { only, reading } = {}) => {
    const query = typed.trimStart().slice(0, LONGEST_QUERY);
    const identified = byId(query);
    // Of an id or a link, only the words after the game's prefix are worth a search.
    const words = readWords(identified.length > 0 ? query.replace(/(\S*[/#])?\b[a-z]+-/i, '') : query, lexicon);
    const { senses: all, game, naming } = sensesOf(words, lexicon);
    const senses = all.filter(({ terms }) => terms.length > 0);
    const terms = [...new Set(senses.flatMap((sense) => sense.terms))];
    const postings = new Map(await Promise.all(terms.map(async (term) => [term, await lookUp(term)] as const)));
    const marked = new Set(senses.filter(isSure).flatMap(wordingOf));
    const scores = rank(senses, postings, candidates);
    const isOthersWord = ({ terms: [term = ''] }: Sense, own: string): boolean =>
      [...(postings.get(term)?.keys() ?? [])].some((number) => rulingAt(number).game !== own);
    const cardsGame = gameOfCard(names, all, isOthersWord);
    lean(scores, marked, game, cardsGame ?? reading);

    const isWanted = (entry: { game: string }): boolean => !only || entry.game === only;
    const ranked = [...scores]
      .filter(([number]) => isWanted(rulingAt(number)))
      .sort((a, b) => b[1] - a[1] || a[0] - b[0]);
    const best = ranked.flatMap(([number, score]) => (score >= (ranked[0]?.[1] ?? 0) * CUT_OFF ? number : []));
    const used = new Set([...naming, ...senses.flatMap(({ places }) => places)]);
    const idle = words.filter(({ text }, place) => !isStopWord(text) && !used.has(place));
    const wholeGame = senses.length + idle.length === 0 ? rulings.filter((ruling) => ruling.game === game) : [];
    const mended = words.filter(({ typed, text }) => typed !== text);
    return {
      rulings: [...new Set([...identified, ...best].map(rulingAt)), ...wholeGame].filter(isWanted),
      shortcuts: pickShortcuts(
        names.filter((name) => name.game === (only || game || cardsGame || name.game)),
        all,
      ),
      marked,
      corrected: mended.map(({ typed, text }) => [typed, lexicon.parts.get(stem(text))?.join(' ') ?? text]),
      unknown: idle.map(({ typed }) => typed),
    };
  };
}
