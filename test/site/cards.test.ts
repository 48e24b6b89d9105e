// The built card pages. Expected facts are from the card lists and the New England rules' own examples.
import { allSpecials } from '@tablejudge/logic/overpower';
import { select, selectAll } from 'hast-util-select';
import { toString } from 'hast-util-to-string';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { linksFrom } from '../../src/card-pages/rulings.ts';
import { cardsOf } from '../../src/games/registry.ts';
import { getGame } from '../../src/reference/reference.ts';
import { builtPage } from './built-site.ts';

const page = (path) => builtPage(`/overpower/${path}/`);
const textOf = (selector, tree) => selectAll(selector, tree).map((node) => toString(node).replace(/\s+/g, ' ').trim());
const mainText = (path) => textOf('main', page(path).tree)[0];
const entryOf = (owner, id) => select(`section:has(#${id})`, page(`characters/${owner}`).tree);
const quoteOf = (owner, id) => JSON.parse(selectAll('[data-quote]', entryOf(owner, id)).at(-1).properties.dataQuote);
const api = (name) => JSON.parse(readFileSync(`dist/api/overpower/${name}.json`, 'utf8'));

describe('a character', () => {
  test('has its grid and its prices in both formats', () => {
    expect(textOf('#banshee-iq td', page('characters/banshee').tree)).toEqual(['7 5 3 5', '20', '17 / 19']);
    expect(textOf('#hydra-mn td', page('characters/hydra').tree).slice(1)).toEqual(['17', '18 / 18']);
    expect(mainText('characters/hydra')).toMatch(/Doubt about Hydra.*Our reading/);
  });

  test('says whose Specials it shares, and where a format changes that', () => {
    expect(mainText('characters/morlocks')).toMatch(
      /Storm: Neutralized may play these Specials \(only those that are not One/,
    );
    expect(mainText('characters/golden-age-wolverine')).toMatch(/Department H.*in the official format only/);
  });
});

describe('a Special', () => {
  test("is on its owner's page, under its id", () => {
    const owners = { 'Mr. Fantastic': 'mr-fantastic', "Shi'ar": 'shiar', 'Any Hero': 'any-hero', Voodoo: 'voodoo' };
    for (const [name, slug] of Object.entries(owners)) {
      const ids = selectAll('.card-part h3', page(`characters/${slug}`).tree).map(({ properties }) => properties.id);
      expect(ids).toEqual(allSpecials().flatMap(({ id, owner }) => (owner === name ? id : [])));
    }
  });

  test('is quoted with its own effect, its answers, and any doubt or erratum', () => {
    expect(quoteOf('morlocks', 'morlocks-masque')).toMatchObject({
      title: 'Masque (Morlocks, DQ, One Per Deck)',
      text: expect.stringMatching(/Hits to KO are 5 points lower\. Avoidable\? Yes\..*card list gives the code DO/),
      marks: ["In our words, not the card's text", 'Some answers are our reading'],
      path: '/overpower/characters/morlocks/#morlocks-masque',
    });
    expect(quoteOf('marauders', 'marauders-vertigo').text).toMatch(
      /Erratum \(Official\): .*can no longer be played in defense/,
    );
  });

  test('has an anchor and a quote for each answer', () => {
    const answer = select('#magneto-power-flux-avoid [data-quote]', page('characters/magneto').tree);
    expect(JSON.parse(answer.properties.dataQuote)).toMatchObject({
      title: 'Can Power Flux be avoided? (Magneto, AR)',
      text: expect.stringMatching(/^Power Flux is a numerical attack, so it can be avoided/),
      marks: ['Our reading'],
      path: '/overpower/characters/magneto/#magneto-power-flux-avoid',
    });
  });

  test('is listed under the code that it plays as', () => {
    const entry = toString(entryOf('doctor-strange', 'doctor-strange-eye-of-agamotto'));
    expect(entry).toMatch(/shows you every Special.*prints AA, but the Specials Guide makes it AJ/s);
    expect(mainText('codes/aa')).toMatch(/Eye of Agamotto Doctor Strange[^A-Z]*the guide makes it AJ/);
    expect(mainText('codes/aj')).toMatch(/Eye of Agamotto Doctor Strange[^A-Z]*prints AA/);
  });
});

describe('a code', () => {
  test('says which of its cards a duration or a note fits, and that its gist is no ruling', () => {
    const lasts = (code) => textOf('.facts dd', page(`codes/${code}`).tree)[1];
    expect(lasts('ln')).toBe('The rest of the battle');
    expect(lasts('ar')).toMatch(/^The rest of the battle, for Overwhelm, Power Theft, Power Transfer ?No duration/);
    const fitted = textOf('.rows .doubt', page('codes/cd').tree);
    expect(fitted).toHaveLength(3);
    expect(fitted.join()).not.toContain('Feline Fury');
    expect(select('[property="og:description"]', page('codes/cd').tree).properties.content).toContain('not a ruling');
  });

  test.each(['hq', 'fa', 'gd'])('%s warns of the erratum that we have not read', (code) => {
    expect(textOf('.doubt', page(`codes/${code}`).tree)[0]).toMatch(/errat/i);
  });

  test('lists the Meta Rules of its notes, and those that name it', () => {
    const listed = new Map(api('codes').map(({ code, metaRules }) => [code, metaRules]));
    expect(listed.get('AC')).toEqual(expect.arrayContaining([12, 13, 25, 31, 101]));
    for (const [code, number] of [
      ['LN', 24],
      ['DZ', 24],
      ['AG', 67],
    ])
      expect(listed.get(code)).toContain(number);
    for (const { id, codes } of getGame('overpower').rulings.filter(({ id }) => /^op-meta-\d+$/.test(id))) {
      for (const code of codes) expect(listed.get(code), code).toContain(Number(id.slice('op-meta-'.length)));
    }
  });
});

test('a location lists borrowed Specials only as far as they are lent', () => {
  const text = mainText('locations/wakanda');
  expect(text).toMatch(/Through Storm: Neutralized.*Sunder/);
  expect(text).not.toContain('Masque');
  expect(text).toMatch(/Chain Lightning[^.]*A level 4 Energy attack/);
  expect(mainText('locations/omniverse')).not.toContain('could go under');
  expect(mainText('locations/the-daily-bugle')).toContain('cannot play MultiPower Power cards');
});

test('a ruling and each card or code that it names link each other', () => {
  let pairs = 0;
  for (const ruling of getGame('overpower').rulings) {
    const links = linksFrom(ruling, cardsOf('overpower')).flatMap(({ links }) => links);
    expect(links.length).toBeGreaterThanOrEqual(ruling.cards.length + ruling.codes.length);
    for (const { path } of links) {
      for (const from of [`/r/${ruling.id}/`, `/overpower/${ruling.chapter}/`]) {
        expect(builtPage(from).html.includes(`href="${path}"`), `${from} to ${path}`).toBe(true);
      }
      expect(
        builtPage(path.replace(/#.*/, '')).html.includes(`href="/r/${ruling.id}/"`),
        `${path} to ${ruling.id}`,
      ).toBe(true);
      pairs++;
    }
  }
  expect(pairs).toBeGreaterThan(100);
});

test.each(['/tools/', '/overpower/'])('%s leads to the cards', (path) => {
  const links = selectAll('main a', builtPage(path).tree).map(({ properties }) => properties.href);
  expect(links).toEqual(
    expect.arrayContaining(['characters', 'specials', 'codes', 'locations'].map((name) => `/overpower/${name}/`)),
  );
});

test('the JSON has every card', () => {
  const names = ['characters', 'specials', 'codes', 'locations', 'missions', 'other-cards'];
  expect(names.map((name) => api(name).length)).toEqual([329, 1446, 316, 44, 19, 167]);
  expect(api('locations').find(({ id }) => id === 'ship').ability).toContain('25');
  expect(api('characters').find(({ id }) => id === 'morbius-iq').ability).toContain('30');
  expect(api('other-cards').find(({ id }) => id === 'pym-particles').effect).toContain('6, 8 or 10');
  expect(api('specials').find(({ id }) => id === 'marauders-vertigo')).toMatchObject({
    code: 'LN',
    gist: { of: 'LN' },
    effect: expect.stringContaining('shift any attack'),
    answers: { defense: { answer: 'no' } },
    url: '/overpower/characters/marauders/#marauders-vertigo',
  });
});
