import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { loadReference } from '../../src/reference/load-reference.ts';
import { searchFiles } from '../../src/search/build/search-files.ts';
import { writeFiles } from '../project-copy.ts';
import { DRAUGHTS } from '../reference/draughts.ts';
import { libraryOf, searcherOf } from './site-search.ts';

function searchDraughts(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'tablejudge-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFiles(folder, { ...DRAUGHTS, ...files });
  const search = searcherOf(libraryOf(searchFiles(loadReference(folder), [], [])));
  return async (query) => (await search(query)).results.map(({ id }) => id);
}

test('a new game is searchable with no glossary and no vocabulary', async () => {
  const idsFor = searchDraughts();
  expect((await idsFor('checkers: are captuers forced?'))[0]).toBe('dr-forced');
  expect(await idsFor('huffing')).toEqual(['dr-huffing', 'dr-forced']);
  expect((await idsFor('dr-must-jump'))[0]).toBe('dr-forced');
  expect(await idsFor('compulsory')).toEqual([]);
});

test.each([
  ['search.yaml', 'words: { forced: [compulsory] }'],
  ['draughts/search.yaml', 'words: { forced: [compulsory] }'],
  ['draughts/glossary.yaml', 'terms: [{ id: forced, term: forced, definition: Not optional., slang: [compulsory] }]'],
])('an author teaches search a word in %s', async (file, text) => {
  expect((await searchDraughts({ [file]: text })('compulsory'))[0]).toBe('dr-forced');
});

test('an author adds ways to ask for a ruling, and a subject that has none', async () => {
  const query = 'decline a hop';
  expect(await searchDraughts()(query)).toEqual([]);
  const idsFor = searchDraughts({
    'draughts/asked.yaml': 'asked: { dr-forced: [may i decline a hop, do i have to hop over a piece] }',
    'draughts/search.yaml': '{ words: {}, unanswered: { clocks: [is a clock forced, forced moves with a clock] } }',
  });
  expect(await idsFor(query)).toContain('dr-forced');
  expect(await idsFor('is the clock forced')).toEqual([]);
});

test('a vocabulary of the wrong shape names its file, its word and the mend', () => {
  expect(() => searchDraughts({ 'draughts/search.yaml': 'words: { forced: compulsory }' })).toThrow(
    'content/draughts/search.yaml:1: words.forced: List the words that players use for it, in [brackets].',
  );
});
