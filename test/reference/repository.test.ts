import { expect, test } from 'vitest';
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
