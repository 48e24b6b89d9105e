// A second game's cards, described once: pages, and parts at their anchors.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { quoteOf, searchEntriesOf, suggestionsOf, tablesOf, unfurlsOf } from '../../src/card-pages/derive.ts';
import { linksFrom, rulingsOn } from '../../src/card-pages/rulings.ts';
import { loadReference } from '../../src/reference/load-reference.ts';
import { writeFiles } from '../project-copy.ts';
import { DRAUGHTS, ruling } from './draughts.ts';

vi.mock('../../src/reference/reference.ts', () => ({ getGame: () => game }));

function load(fields) {
  const folder = mkdtempSync(join(tmpdir(), 'tablejudge-cards-'));
  try {
    writeFiles(folder, { ...DRAUGHTS, 'draughts/rulings/dr-forced.mdx': ruling(`${fields}\n`) });
    return loadReference(folder).games[0];
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const game = load('cards: [king, man-jump]');
const page = { list: { path: '/draughts/pieces/' }, summary: 'A piece.', standing: 'Fan format' };
const piece = { game: 'draughts', credit: 'By the club', page, search: { kind: 'Piece' }, table: 'pieces' };
const move = { game: 'draughts', credit: 'By the club', search: { kind: 'Move' } };
const card = (kind, id, at, said) => ({ kind, id, title: id, path: `/draughts/pieces/${at}`, describe: () => said });
const cards = [
  card(piece, 'man', 'man/', { text: 'Moves forward.', record: { value: 1 } }),
  card(move, 'man-jump', 'man/#jump', { text: 'Takes a piece.', marks: ['Our reading'] }),
  card(piece, 'king', 'king/', { text: 'far '.repeat(60), record: { value: 2 } }),
];

test('a ruling and the page or part that it names link each other', () => {
  const [{ links }] = linksFrom(game.rulings[0], cards);
  expect(links.map(({ path }) => path)).toEqual(['/draughts/pieces/king/', '/draughts/pieces/man/#jump']);
  expect(cards.map((card) => rulingsOn(card).map(({ id }) => id))).toEqual([[], ['dr-forced'], ['dr-forced']]);
});

test('a part is quoted alone, with its marks', () => {
  expect(quoteOf(cards[1])).toEqual({
    title: 'man-jump',
    text: 'Takes a piece.',
    marks: ['Our reading'],
    credit: 'Draughts',
    source: 'By the club',
    path: '/draughts/pieces/man/#jump',
  });
});

test('only pages are unfurled and suggested, and a long text is cut between words', () => {
  expect(unfurlsOf(cards)).toMatchObject([
    { text: 'Moves forward.', standings: ['Fan format'] },
    { text: `${'far '.repeat(55)}…` },
  ]);
  expect(suggestionsOf(cards).map(({ title }) => title)).toEqual(['man', 'king']);
});

test('search has the cards kind by kind, with their marks', () => {
  expect(searchEntriesOf(cards)).toMatchObject([
    { kind: 'Piece', name: 'man' },
    { kind: 'Piece', name: 'king' },
    { kind: 'Move', ids: ['man-jump'], marks: ['Our reading'] },
  ]);
});

test('JSON has a file for each kind that names one', () => {
  const tables = tablesOf(cards);
  expect(Object.keys(tables)).toEqual(['pieces']);
  expect(tables.pieces()).toEqual([
    { value: 1, rulings: [], url: '/draughts/pieces/man/' },
    { value: 2, rulings: ['dr-forced'], url: '/draughts/pieces/king/' },
  ]);
});

test("a game's rulings do not have another game's fields", () => {
  expect(() => load('codes: [AO]')).toThrow('"codes" is not a field');
});
