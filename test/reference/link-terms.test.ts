import { expect, test } from 'vitest';
import { termLinker } from '../../src/reference/link-terms.ts';

const term = (id, text, more) => ({ id, term: text, spellings: [], autoLink: true, ...more });
const link = termLinker(
  [
    term('cost', 'cost'),
    term('stat', 'stat'),
    term('bonus', 'bonus'),
    term('cap', 'cost cap'),
    term('special', 'Special'),
    term('opd', 'One Per Deck', { spellings: ['OPD'] }),
    term('fixed', 'fixed cost', { autoLink: false }),
  ],
  ({ id }) => id,
);
const linked = (html) => link(html).replace(/<a class="term" href="(.*?)">(.*?)<\/a>/g, '[$2|$1]');

test.each([
  [
    'only the first use, whatever its spelling',
    '<p>An OPD card.</p><p>One Per Deck.</p>',
    '<p>An [OPD|opd] card.</p><p>One Per Deck.</p>',
  ],
  ['the longest term', 'Cost cap and cost', '[Cost cap|cap] and [cost|cost]'],
  ['a plural', 'Two Specials', 'Two [Specials|special]'],
  [
    'a plural in -es only where English has one',
    'It states bonuses and stats',
    'It states [bonuses|bonus] and [stats|stat]',
  ],
  ['a term with loose spacing', 'One Per  Deck.', '[One Per  Deck|opd].'],
  ['no everyday word in lower case', 'a special case', 'a special case'],
  ['no part of a word', 'costly A-cost', 'costly A-cost'],
  ['nothing inside another link', '<a href="x">cost</a> cost', '<a href="x">cost</a> [cost|cost]'],
  ['nothing inside a term that is never linked', 'a fixed cost', 'a fixed cost'],
])('links %s', (_, html, expected) => {
  expect(linked(html)).toBe(expected);
});
