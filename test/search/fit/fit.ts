// Fits search's model to the kept queries, and scores it on queries that each fit has not seen.
import { searchFilesOf } from '../../../src/games/search.ts';
import { getReference } from '../../../src/reference/reference.ts';
import { candidatesFor } from '../../../src/search/query/evidence.ts';
import { oddsOf, oddsOfAny } from '../../../src/search/query/model.ts';
import { readQuery } from '../../../src/search/query/query.ts';
import { answerTo } from '../../../src/search/query/searcher.ts';
import { answersRow, keptQueries, measure } from '../queries.ts';
import { entryAt, libraryOf } from '../site-search.ts';
import { descend } from './descend.ts';

const FOLDS = 5;
/** The bar is set to turn away this share of the blind queries that nothing answers, before a word or two is let through. */
const REFUSED = 0.72;

async function exampleOf(row, library) {
  const query = await readQuery(library, row.query);
  const candidates = candidatesFor(query, library);
  const entries = await Promise.all(candidates.map(({ number }) => entryAt(number, library)));
  const roles = candidates.map(({ number }) => library.groupOf(number).role);
  // Whether a ruling answers, and whether a card does, are two questions for the one model.
  const [rulings, cards] = [false, true].map((isCard) => {
    const own = [...roles.keys()].filter((at) => (roles[at] === 'card') === isCard);
    const isNone = !own.some((at) => answersRow(row, entries[at]));
    const rights = own.map((at) => (roles[at] === 'gap' ? isNone : answersRow(row, entries[at])));
    return { inputs: own.map((at) => candidates[at].evidence), rights, isNone };
  });
  // A name or a number is looked up, whatever the model says. The first batches were labelled before cards had effects.
  const isLookUp = query.names.lookedUp[0]?.inFull || row.style === 'card';
  const lessons = isLookUp ? [] : /^(batch|reference|sample)/.test(row.file) ? [rulings] : [rulings, cards];
  return {
    ...row,
    read: query,
    candidates,
    ofRulings: candidates.filter((_, at) => !['card', 'gap'].includes(roles[at])),
    lessons: lessons.filter(({ inputs }) => inputs.length > 0),
  };
}

export async function fit() {
  const library = libraryOf(undefined, true);
  const examples = [];
  // No player's query is quite a title, but one that is should get that ruling.
  const titles = [...getReference().rulings.values()].flatMap(({ id, title }, place) =>
    place % 3 === 0 || title.split(' ').length < 4 ? { query: title, answers: [id], style: 'title' } : [],
  );
  // And a player's word for a term should get the ruling behind it.
  const slang = getReference().games.flatMap(({ terms }) =>
    terms.flatMap(({ ruling, slang: [query] }) =>
      ruling && query ? { query, answers: [ruling], style: 'title' } : [],
    ),
  );
  // Neighbouring rows may be a pair, so they share a fold.
  for (const [place, row] of [...keptQueries(), ...titles, ...slang].entries())
    examples.push({ ...(await exampleOf(row, library)), fold: Math.floor(place / 10) % FOLDS });
  // A new ruling or game has no `asked` wordings, so the model must do without them too.
  const reference = getReference();
  const bare = libraryOf(
    searchFilesOf({ ...reference, games: reference.games.map((game) => ({ ...game, asked: {} })) }),
    true,
  );
  for (const row of examples.filter(({ style }, place) => style === 'title' || place % 4 === 0))
    examples.push({ ...(await exampleOf(row, bare)), isBare: true });
  const fitWithout = (left) => descend(examples.flatMap(({ lessons, fold }) => (fold === left ? [] : lessons)));
  const models = Array.from({ length: FOLDS }, (_, fold) => fitWithout(fold));

  const odds = examples
    .filter(({ isBlind, isBare, answers }) => isBlind && !isBare && answers.length === 0)
    .map(({ ofRulings, fold }) => oddsOfAny(ofRulings.map(({ evidence }) => oddsOf(models[fold], evidence))))
    .sort((a, b) => a - b);
  const bar = Number(odds[Math.floor(REFUSED * odds.length)].toFixed(2));

  /** The figures of some rows, each answered by the model that did not see it. */
  const score = (isWanted, at = bar) =>
    measure(
      examples.filter((each) => !each.isBare && isWanted(each)),
      async (_, { read, candidates, fold }) => {
        const { results, isAnswered, gap } = await answerTo(read, candidates, library, { ...models[fold], bar: at });
        return {
          isAnswered,
          gap,
          results: await Promise.all(results.slice(0, 8).map((number) => entryAt(number, library))),
        };
      },
    );
  return { model: { ...fitWithout(), bar }, score };
}
