// A card as a quote, an unfurl, a search entry, a suggestion and JSON.
import type { DescribedLink } from '../components/chrome/links.ts';
import { permalink } from '../reference/addresses.ts';
import { getGame } from '../reference/reference.ts';
import type { SearchEntry } from '../search/entry.ts';
import type { Quotable } from '../share/quotable.ts';
import type { Unfurl } from '../share/unfurl.ts';
import type { Card } from './card.ts';
import { rulingsOn } from './rulings.ts';

/** As much as a preview image holds. */
const UNFURL_TEXT = 220;

export function quoteOf(card: Card): Quotable {
  const { title = card.title, text, marks = [] } = card.describe();
  const game = getGame(card.kind.game);
  const credit = [game.title, game.edition].filter(Boolean).join(', ');
  return { title, text, marks, credit, source: card.kind.credit, path: card.path };
}

/** A page's quote, cut after a whole item or sentence. */
export function unfurlOf(card: Card): Unfurl {
  const { path, title, text, marks } = quoteOf(card);
  const [game, standing] = [getGame(card.kind.game), card.kind.page?.standing];
  const start = text.slice(0, UNFURL_TEXT);
  const cut = start === text ? text : `${(/^.*[,.](?= )/.exec(start) ?? /^.*(?= )/.exec(start))?.[0]} …`;
  return { path, title, text: cut, game, standings: standing ? [standing] : [], edition: game.edition, marks };
}

export const unfurlsOf = (cards: Card[]): Unfurl[] => cards.filter(({ kind }) => kind.page).map(unfurlOf);

export const suggestionsOf = (cards: Card[]): DescribedLink[] =>
  cards.flatMap(({ kind: { page }, path, title, describe }) =>
    page ? { path, title, summary: page.summary, ...describe().suggestion } : [],
  );

/** Kind by kind, since the index says once what neighbouring entries have in common. */
export function searchEntriesOf(cards: Card[]): SearchEntry[] {
  const sorted = [...Map.groupBy(cards, ({ kind }) => kind).values()].flat();
  return sorted.flatMap(({ kind, id, path, title, name = title, describe }) => {
    if (!kind.search) return [];
    const { text, marks = [], search } = describe();
    return { game: kind.game, role: 'card', ...kind.search, name, ids: [id], title, text, marks, path, ...search };
  });
}

export const recordOf = (card: Card, record = card.describe().record): object => ({
  ...record,
  rulings: record?.rulings ?? rulingsOn(card).map(({ id }) => id),
  url: permalink(card.path),
});

/** Each JSON file's records, by the file's name. */
export function tablesOf(cards: Card[]): Record<string, () => object[]> {
  const tables = [...Map.groupBy(cards, ({ kind }) => kind.table)].filter(([table]) => table);
  return Object.fromEntries(tables.map(([table, own]) => [table, () => own.map((card) => recordOf(card))]));
}
