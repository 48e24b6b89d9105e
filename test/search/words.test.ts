import { expect, test } from 'vitest';
import { pairsOf } from '../../src/search/text/pairs.ts';
import { stem } from '../../src/search/text/stem.ts';
import { wordsIn, wordsOf } from '../../src/search/text/words.ts';

test.each([
  ["K.O. KO'd KO’d K.O.’d ko'ed", ['ko', 'ko', 'ko', 'ko', 'ko']],
  ['“Rogue’s” A-Cost', ['rogue', 'a', 'cost']],
  ['Café ＢＱ over\u00adkill', ['cafe', 'bq', 'overkill']],
  ["can't pass.Then", ['cant', 'pass', 'then']],
  ['?! 🎲', []],
])('%s is read as plain words', (text, words) => expect(wordsOf(text)).toEqual(words));

test('a word knows where it stands in the text as written', () => {
  expect(wordsIn('Is she KO’d?').at(-1)).toEqual({ text: 'ko', start: 7, end: 11 });
});

test.each([
  'negate negates negated negating',
  'pass passes passed passing',
  'ally allies allied',
  'score scores scored scoring',
  'cap caps capped capping',
  'use used using',
  'tie ties tied',
  'defence defense defenses',
  'neutralised neutralized neutralize',
  'colour color colours',
  'traveller traveler',
  'seven sevens 7 7s',
  'seventysix 76',
])('"%s" are forms of one word', (forms) => expect(new Set(forms.split(' ').map(stem)).size).toBe(1));

test.each(['site sit', 'plan plane', 'note not', 'speed sped', 'four for'])('"%s" stay two words', (pair) => {
  expect(new Set(pair.split(' ').map(stem)).size).toBe(2);
});

test.each([
  ['once I have passed', 'after passing', 'before I pass'],
  ['my own battlesite', 'my battlesite', 'their battlesite'],
  ['allies on defense', 'a defensive ally', 'the offense has an ally'],
  ['without any ships', 'no ships', 'with ships'],
])('"%s" is on the side of "%s", and against "%s"', (one, same, other) => {
  const sides = (text) => pairsOf(text.toLowerCase().split(' ')).filter(({ opposite }) => opposite);
  const keys = (text) => sides(text).map(({ key }) => key);
  expect(keys(one)).toEqual(expect.arrayContaining(keys(same)));
  expect(keys(other)).toEqual(expect.arrayContaining([sides(same)[0].opposite]));
});
