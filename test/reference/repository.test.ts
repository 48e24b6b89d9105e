import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cardsOf } from '../../src/games/registry.ts';
import { editAddress, parseRepositoryUrl, reportAddress } from '../../src/reference/repository.ts';

test.each(['https://example.org/a/b', ' https://example.org/a/b/ ', 'https://example.org/a/b.git'])(
  'a report for the repository %j names the ruling and its page',
  (given) => {
    const url = new URL(reportAddress(parseRepositoryUrl(given), 'op-meta-25', 'https://example.org/r/op-meta-25/'));
    expect(url.origin + url.pathname).toBe('https://example.org/a/b/issues/new');
    expect(url.searchParams.get('title')).toBe('Error in op-meta-25');
    expect(url.searchParams.get('body')).toContain('https://example.org/r/op-meta-25/');
  },
);

test.each([undefined, '', ' '])('%j is no repository', (given) => expect(parseRepositoryUrl(given)).toBeUndefined());

test.each(['a/b', 'git@example.org:a/b.git', 'https://me:secret@example.org/a/b'])('%s is refused', (given) => {
  expect(() => parseRepositoryUrl(given)).toThrow(/REPOSITORY_URL must be/);
});

test('"Edit this" opens a file, at the line of its entry where it has several', () => {
  const file = 'src/logic/overpower/data/characters/rogue.yaml';
  const address = (id) => editAddress('https://example.org/a/b', file, id);
  expect(address('rogue')).toBe(`https://example.org/a/b/edit/main/${file}`);
  const line = readFileSync(file, 'utf8').split('\n')[address('rogue-combination-punch').split('#L')[1] - 1];
  expect(line).toBe('  - id: rogue-combination-punch');
});

test('every card has a file to edit', () => {
  const cards = ['overpower', 'cosmic-encounter'].flatMap(cardsOf);
  expect(cards.filter(({ file }) => !existsSync(file)).map(({ id }) => id)).toEqual([]);
});
