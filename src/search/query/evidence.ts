// Picks the entries that may answer a query, and sets out what speaks for and against each. The model weighs it.
import { isLabel, PART, titlePlace, TRAIT, type Use } from '../files.ts';
import { stem } from '../text/stem.ts';
import { counterFor, gameChances } from './counts.ts';
import type { Library } from './library.ts';
import { sum } from './match.ts';
import { type Overlap, overlapOf } from './overlap.ts';
import type { Query } from './query.ts';
import { type Sides, sidesFor } from './sides.ts';

export interface Candidate extends Overlap {
  number: number;
  /** In the order of the model's inputs. After any change to it, fit the model again. */
  evidence: number[];
  /** Whether it is a ruling that names every card that the query does. */
  hasCards: boolean;
  sides: Sides;
}

const ASKING = /^(can|do|does|is|are|if|when|how|must|my|i|we)$/;
const isStated = (use: Use): boolean => isLabel(use) || titlePlace(use) > 0 || (use & PART.verdict) > 0;
const MOST = { rulings: 24, cards: 10 };

/** The likeliest rulings and cards by a first reckoning, and each card that is named. */
function shortlist({ matches, names, chosen }: Query, scores: Float32Array, library: Library): number[] {
  const named = names.cards.map(({ number }) => number);
  const hasText = (number: number): boolean =>
    matches.hitsOf(number).some(({ uses }) => uses.some((use) => !titlePlace(use) && !isLabel(use)));
  const left = { ...MOST };
  const listed: number[] = [];
  const matched = [...scores.keys()]
    .filter((number) => scores[number])
    .sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0));
  for (const number of matched) {
    const { game, role } = library.groupOf(number);
    if (role === 'page' || role === 'shortcut' || (chosen && game && game !== chosen)) continue;
    const isListed =
      role === 'card'
        ? named.includes(number) || (left.cards > 0 && hasText(number) && left.cards--)
        : left.rulings-- > 0;
    if (isListed) listed.push(number);
  }
  return listed;
}

export function candidatesFor(query: Query, library: Library): Candidate[] {
  const { words, matches, names, reading } = query;
  const { lexicon, contents } = library;
  const termAt = (place: number): string => stem(words[place]?.text ?? '');
  const { scores, countedAt } = counterFor(matches, library);
  const listed = shortlist(query, scores, library);
  const chances = gameChances(query, library);
  const sidesOf = sidesFor(words, library);
  const asked = [...matches.topic].map(([place, topic]) => {
    const needed = (lexicon.needed.get(termAt(place)) ?? -1) + 1;
    // How odd it would be for the answer to lack this word, if the rulings' own questions tell.
    return { place, topic, dear: -Math.log(1 - needed / 11) * Math.sqrt(topic) };
  });
  const whole = sum(matches.worth.values());
  const isCard = (number: number): boolean => library.groupOf(number).role === 'card';
  const kindNames = contents.groups.flatMap(({ role, kindTerms }) => (role === 'card' ? kindTerms.slice(0, 1) : []));
  const kinds = [...words.keys()].filter((place) => ['card', ...kindNames].includes(termAt(place)));
  const isDescribed = (place: number): boolean =>
    place === 0 ||
    /^(which|what)$/.test(words[place - 1]?.text ?? '') ||
    /^(that|which|who|whose|where|to|lets)$/.test(words[place + 1]?.text ?? '');
  const ofQuery = [
    kinds.some(isDescribed),
    ASKING.test(words[0]?.text ?? ''),
    Math.log(matches.worth.size),
    Math.log(words.length),
    whole,
    matches.worth.size,
    Math.min(2, matches.unknown.everyday),
    Math.min(2, matches.unknown.rare),
  ];

  return listed.map((number) => {
    const { earned, likelier, usual, telling } = countedAt(number);
    const { game, role, lineTerms, kindTerms } = library.groupOf(number);
    const hits = matches.hitsOf(number);
    const name = names.cards.find((card) => card.number === number);
    const kindSaid = role === 'card' ? kinds.filter((place) => termAt(place) === kindTerms[0]) : [];
    const overlap = overlapOf(hits, matches, name?.spare ?? kindSaid);
    const { credits, missing, inQuestions } = overlap;
    const lacking = asked.map(({ place, topic, dear }) => {
      const lack = 1 - (credits[place] ?? 0);
      return { topic: topic * lack, dear: dear * lack };
    });
    const cards = names.distinct.filter((card) => library.groupOf(card.number).game === game);
    const lacked = cards.filter(({ places }) => places.every((place) => missing.includes(place)));
    const isAbout = ({ places }: { places: number[] }): boolean =>
      hits.some(
        ({ sense, uses }) =>
          !sense.aside && uses.every(isStated) && sense.places.some((place) => places.includes(place)),
      );
    const about = role === 'card' ? 0 : cards.filter(isAbout).length;
    const sides = sidesOf(number, hits);
    const traits = Number(contents.traits[number]);
    const evidence = [
      ...ofQuery,
      // What it has.
      earned,
      earned / whole,
      likelier,
      likelier / matches.worth.size,
      Math.log(0.1 + usual),
      Math.log(0.1 + telling),
      Math.log(library.sizeOf(number)),
      (scores[number] ?? 0) / (scores[listed.find((each) => isCard(each) === isCard(number)) ?? number] ?? 1),
      overlap.covers,
      overlap.asTyped,
      overlap.inTitle,
      overlap.inVerdict,
      inQuestions[0],
      overlap.ofTitle,
      overlap.ofQuestion,
      (overlap.ofTitle * overlap.inTitle) ** 4,
      Math.log(1 + sum(asked.map(({ place, dear }) => dear * (credits[place] ?? 0)))),
      Math.log(1 + sides.pairs),
      Math.log(1 + sides.ownPairs),
      // What it lacks.
      Math.log(1 + missing.length),
      Math.max(...lacking.map(({ topic }) => topic)),
      Math.max(...lacking.map(({ dear }) => dear)),
      Math.log(1 + sum(lacking.map(({ dear }) => dear))),
      Math.max(0, ...missing.map((place) => (matches.subjects.has(place) && matches.topic.get(place)) || 0)),
      missing.some((place) => matches.jargon.has(place)),
      // Which way round it is.
      ...[sides.agreed, sides.unsaid, sides.opposed].map((count) => Math.min(2, count)),
      sides.isContrary,
      sides.isAlike,
      // The cards that are named.
      Math.min(2, cards.length),
      Math.min(2, lacked.length),
      Math.min(2, about),
      traits & TRAIT.onCard && about === 0,
      // What it is, and of which game.
      Math.floor(traits / TRAIT.cited),
      role === 'example',
      role === 'card',
      role === 'card' && !name && lineTerms,
      name ? Math.log(1 + sum(name.places.map((place) => matches.topic.get(place) ?? 0))) : 0,
      name?.line,
      hits.some(({ sense, uses }) => sense.isName === false && library.namesCard(number, uses)),
      kindSaid.length > 0,
      role === 'card' && kindSaid.length === 0 && kinds.some((place) => termAt(place) !== 'card'),
      role === 'card' && !name && hits.some(({ sense, uses }) => sense.isName && uses.every(isLabel)),
      Math.log(0.02 + (chances.get(game) ?? 0.5)),
      reading.owner && game ? (reading.owner.game === game ? 1 : -1) * (reading.owner.settles ? 1 : 0.5) : 0,
    ].map((value) => (typeof value === 'number' ? value : Number(Boolean(value))));
    const hasCards = cards.length === names.distinct.length && about === cards.length;
    return { ...overlap, number, evidence, hasCards, sides };
  });
}
