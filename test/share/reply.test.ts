import * as fc from 'fast-check';
import { LinkifyIt } from 'linkify-it';
import { expect, test } from 'vitest';
import { QUOTE_FORMATS, writeQuote } from '../../src/share/quote-formats.ts';
import { writeReply } from '../../src/share/reply-format.ts';
import { readReplyCode, replyPath } from '../../src/share/reply-link.ts';

const PATHS = [
  '/r/op-renege/',
  '/overpower/characters/magneto/#magneto-power-flux',
  '/overpower/codes/ao/',
  '/overpower/aids/may-i-pass/?a=passed.02247102',
  '/tools/a-cost/?v=2.Big+Gun.Z005f.-.0320s5r',
];
const codeIn = (path) => new URL(path, 'https://example.org').searchParams.get('v');

test('a link holds each kind of quote in order, and survives a forum', () => {
  const url = `https://example.org${replyPath(PATHS)}`;
  expect(url).toMatch(/^[^_*~()[\]'" ]+[a-z\d]$/);
  expect(new LinkifyIt().match(`See ${url}.`)[0].url).toBe(url);
  for (const stuck of ['', '.', ',', ').']) expect(readReplyCode(codeIn(url + stuck))).toEqual({ paths: PATHS });
});

test('a published link still opens', () => {
  const code =
    '1,op-renege,overpower/characters/magneto/magneto-power-flux,overpower/aids/may-i-pass/a=passed.02247102,1vjlxu0';
  expect(readReplyCode(code)).toEqual({ paths: [PATHS[0], PATHS[1], PATHS[3]] });
});

test('a link that is cut anywhere says so, and never opens as a shorter reply', () => {
  const code = codeIn(replyPath(PATHS));
  for (let length = 0; length < code.length; length++)
    expect(readReplyCode(code.slice(0, length))).toEqual({ fault: 'damaged' });
  expect(readReplyCode(`2${code.slice(1)}`)).toEqual({ fault: 'newer' });
});

test.each(['//example.org/', '/../up/', '/a/b/?v=<b>', '/https://example.org/'])('%s cannot be in a reply', (path) =>
  expect(readReplyCode(replyPath([path]).split('?v=')[1])).toEqual({ fault: 'damaged' }),
);

test('too much for a host has no link', () =>
  expect(replyPath([`/tools/deck/?v=${'1.'.repeat(3600)}a`])).toBeUndefined());

const quote = (name, source, text = `${name} holds.`) => ({
  title: name,
  text,
  marks: [],
  credit: 'Draughts, Official',
  source,
  path: '',
  url: `https://example.org/${name}/`,
});
const ALL = 'https://example.org/reply/';

test('each quote keeps its link, marks and standing, and each source is named once', () => {
  const quotes = [
    quote('A', 'From the club'),
    { ...quote('B', 'From a fan'), marks: ['Superseded'] },
    quote('C', 'From the club'),
  ];
  expect(writeReply('plain', quotes, ALL, false).text.split('\n\n')).toEqual([
    '1. A\nA holds.\nDraughts, Official\nhttps://example.org/A/',
    '2. B\nSuperseded\nB holds.\nDraughts, Official\nhttps://example.org/B/',
    '3. C\nC holds.\nDraughts, Official\nhttps://example.org/C/',
    'From the club (quotes 1, 3). From a fan (quote 2).',
    'All on one page: https://example.org/reply/',
  ]);
  for (const format of Object.keys(QUOTE_FORMATS))
    expect(writeReply(format, quotes, ALL, false).text.match(/From the club/g)).toHaveLength(1);
});

test('for Discord a reply keeps whole quotes and its link, within one message, and counts what it left out', () => {
  return fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 120 }), { minLength: 1, maxLength: 20 }), (lengths) => {
      const quotes = lengths.map((length, place) =>
        quote(`Q${place}`, 'From the club', `${'word '.repeat(length)}end`),
      );
      const { text, fit } = writeReply('discord', quotes, ALL, false);
      const kept = text.match(/ end$/gm).length;
      expect(text.length).toBeLessThanOrEqual(2000);
      expect(text.endsWith(`(${ALL})`)).toBe(true);
      expect([fit, Number(/\[(\d+) more/.exec(text)?.[1] ?? 0)]).toEqual([
        kept < quotes.length ? 'shortened' : 'whole',
        quotes.length - kept,
      ]);
    }),
    { seed: 1 },
  );
});

test.each([
  ['...This Is a Gun', '...\u200bThis Is a Gun'],
  ['Meta Rule #12: $5 & up', 'Meta Rule #12: $5 & up'],
  ['a](https://x) *b*', 'a)(https:\u200b/\u200b/x) ∗b∗'],
])('in Discord, the link %j shows no backslash', (title, shown) => {
  expect(writeQuote('discord', { ...quote('A', 'S'), title }, ALL, false).text.split('\n')[0]).toBe(
    `> **[${shown}](${ALL})**`,
  );
});
