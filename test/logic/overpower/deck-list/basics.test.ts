import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { checkBattlesite, checkTeam, InputError, parseDeckList } from '@tablejudge/logic/overpower';

const post = readFileSync(new URL('forum-post.txt', import.meta.url), 'utf8');
const masque = { owner: 'Morlocks', code: 'DQ', onePerDeck: true, name: 'Masque' };
const erg = { owner: 'Morlocks', code: 'AN', onePerDeck: false, name: 'Erg' };
const team = { frontLine: ['namor-ps', 'banshee-iq', 'ras-al-ghul-dc'], reserve: 'velocity-im' };

/** The deck of a list that must leave nothing in doubt. */
function deckOf(text) {
  const { deck, questions, unused } = parseDeckList(text);
  expect({ questions, unused }).toEqual({ questions: [], unused: [] });
  return deck;
}

describe('a forum post', () => {
  test('gives its team and its Battlesite', () => {
    expect(deckOf(post)).toEqual({
      title: 'Ororo’s Revenge',
      format: 'official',
      ...team,
      homeBase: 'omniverse',
      site: 'morlock-tunnels',
      specials: [
        masque,
        { owner: 'Morlocks', code: 'AL', onePerDeck: false, name: 'Run from Slaughter' },
        { owner: 'Storm', code: 'AD', onePerDeck: false, name: 'Flight' },
      ],
      activators: ['the-morlocks-mn', 'the-morlocks-mn', 'storm-neutralized-xm'],
    });
  });

  test('feeds both checks as it is', () => {
    const { deck, battlesite } = parseDeckList(post, { format: 'new-england' });
    // Namor 1 + 4 + 8 + 4 = 17, Banshee's cap 17, Ra's al Ghul's cap 19, Velocity's grid 16.
    expect(checkTeam(deck)).toMatchObject({ legal: true, total: 69 });
    expect(checkBattlesite(battlesite)).toMatchObject({ legal: true });
  });

  test.each([
    ['Windows line ends and a byte order mark', `\ufeff${post.replaceAll('\n', '\r\n')}`],
    ['old Mac line ends', post.replaceAll('\n', '\r')],
    ['blank lines and indents', post.replaceAll('\n', ' \n\n\t ')],
    ['no-break spaces and long dashes', post.replaceAll(' - ', ' — ').replaceAll(' ', '\u00a0')],
    ['a quoted reply', post.replace(/^/gm, '> ')],
    ['Markdown', post.replace(/^([\w ]+):$/gm, '## **$1:**').replaceAll('\n- ', '\n* ')],
    ['BBCode', post.replace(/^([\w ]+:)/gm, '[b]$1[/b]').replaceAll('\n- ', '\n[*]')],
    ['a terminal’s colour codes and NULs', post.replace(/^(.+)$/gm, '\x1b[32m$1\x1b[0m\0')],
    ['round bullets', post.replaceAll('\n- ', '\n• ')],
    ['a spreadsheet column', post.replace(/^(.*,.*)$/gm, '"$1"')],
  ])('reads the same with %s', (_, text) => {
    expect(deckOf(text)).toEqual(deckOf(post));
  });

  test.each(['toUpperCase', 'toLowerCase'])('reads the same cards after %s', (change) => {
    const lower = (deck) => JSON.stringify(deck).toLowerCase();
    expect(lower(deckOf(post[change]()))).toBe(lower(deckOf(post)));
  });
});

describe('a team', () => {
  test.each([
    'Namor (PS)\nVelocity (reserve)\nBanshee IQ\nRa’s al Ghul',
    'Team: Namor (PS), Banshee IQ; Ras al Ghul / Velocity - reserve',
    "Characters (4):\n1. PS Namor\n2) Banshee [IQ]\n3 Ra's Al Ghul\nReserve:\nVelocity",
    'Namor 1-4-8\nBanshee (7/5/3/5) - 17 pts\nRa’s al Ghul (DC, 19)\nVelocity [R] E6 F5 S2 I3',
    'Reserve Velocity\nFRONTLINE\n1x Namor - PowerSurge\nBanshee, IQ\n“Ra’s al Ghul”',
  ])('is read from %j', (text) => {
    expect(deckOf(text)).toMatchObject(team);
  });

  test('with no reserve marked puts its fourth character there, and says so', () => {
    const { deck, warnings } = parseDeckList('Namor (PS)\nBanshee (IQ)\nRa’s al Ghul\nVelocity');
    expect(deck).toMatchObject(team);
    expect(warnings[0].text).toBe('The list marks no reserve, so Velocity, its fourth character, goes there.');
  });

  test('reports a fifth character', () => {
    const { unused, complete } = parseDeckList('Bane\nRobin\nSteel\nThorn\nJoker');
    expect(unused).toMatchObject([{ line: 5, text: 'Joker', kind: 'unreadable' }]);
    expect(complete).toBe(false);
  });

  test('may follow its locations with no heading', () => {
    expect(deckOf('Home Base: Omniverse\nBattlesite: Wakanda\nBane\nRobin').frontLine).toEqual(['bane-dc', 'robin-dc']);
  });

  test('takes a grid that differs from the card list as a correction', () => {
    expect(deckOf('Banshee (IQ) 7-5-3-6').frontLine).toEqual([{ card: 'banshee-iq', grid: [7, 5, 3, 6] }]);
  });

  test('takes a custom card', () => {
    expect(deckOf('Nova (custom: 7-5-3-5, KO, venture -2)').frontLine).toEqual([
      { name: 'Nova', grid: [7, 5, 3, 5], koAbility: true, venture: -2 },
    ]);
  });

  test('does not mistake Team X for a heading', () => {
    expect(deckOf('Team X').frontLine).toEqual(['team-x-promo']);
  });

  test('takes its format from the list first, then from the caller', () => {
    expect(parseDeckList('Format: Official\nBane').deck.format).toBe('official');
    expect(parseDeckList('Bane').deck.format).toBe('official');
    expect(parseDeckList('Bane', { format: 'new-england' }).deck.format).toBe('new-england');
    expect(parseDeckList('Format - NE\nBane', { format: 'official' }).deck.format).toBe('new-england');
  });
});

describe('a Battlesite', () => {
  test.each([
    '3x Morlocks',
    '3 x Morlocks',
    'Morlocks x3',
    'Morlocks ×3',
    'Morlocks (x3)',
    '3 Morlocks',
    'x3 The Morlocks',
    '3\tMorlocks',
    'Morlocks (MN) x 3',
    '3 Morlocks Activators',
  ])('has three Activators from %j', (line) => {
    for (const above of ['Activators:', 'Battlesite: The Sewer', 'Bane']) {
      expect(deckOf(`${above}\n${line}`).activators).toEqual(Array(3).fill('the-morlocks-mn'));
    }
  });

  test('does not take the X of a name for a count', () => {
    expect(deckOf('Activators:\n2 X-Man\nProfessor X (IQ) x2\n1 X-Babies').activators).toEqual([
      ...Array(2).fill('x-man-xm'),
      ...Array(2).fill('professor-x-iq'),
      'x-babies-mn',
    ]);
  });

  test.each([
    'Morlocks - Masque (DQ, OPD)',
    'the morlocks: Masque (dq) (opd)',
    'Morlocks – “Masque” [DQ] One Per Deck',
    'Morlocks Masque DQ OPD',
    'DQ - Morlocks - Masque (OPD)',
    'Masque (Morlocks) (DQ/OPD)',
    'Morlocks\tMasque\tDQ\tOPD',
    'Morlocks, Masque, DQ, OPD',
    'Morlocks:\nMasque (DQ, OPD)',
    'Specials:\nMorlocks\n1x Masque - DQ - OPD',
  ])('has the Special of %j', (line) => {
    expect(deckOf(`Battlesite:\nThe Sewer\n${line}`).specials).toEqual([masque]);
  });

  test('has several Specials from one line', () => {
    expect(deckOf('Battlesite: The Sewer\nMorlocks: Masque (DQ, OPD), Erg (AN)').specials).toEqual([masque, erg]);
  });

  test('leaves the code of an unlisted Special blank, and does not make one from the last word of its name', () => {
    expect(deckOf('Battlesite: Wakanda\nStrong Guy - Heap It On\nKlaw - (AA)').specials).toEqual([
      { owner: 'Strong Guy', code: '', onePerDeck: false, name: 'Heap It On' },
      { owner: 'Klaw', code: 'AA', onePerDeck: false },
    ]);
  });

  test('has Any-Character Specials where the draw pile names one', () => {
    expect(
      parseDeckList('Battlesite: Wakanda\n\n1x Any Hero - Web-Headed Wizard').battlesite.anyCharacterSpecials,
    ).toBe(true);
  });
});

describe('doubts', () => {
  test('a location with no heading is asked about', () => {
    expect(parseDeckList('Bane\nWakanda').questions).toMatchObject([{ ask: 'What is Wakanda in this deck?' }]);
    expect(deckOf('Wakanda (Battlesite)\nOmniverse - home base')).toMatchObject({
      site: 'wakanda',
      homeBase: 'omniverse',
    });
  });

  test('an unknown name with a grid may be a custom card', () => {
    const text = 'Bane\nZorblax 7-5-3-5';
    const [{ key }] = parseDeckList(text).unused;
    expect(parseDeckList(text, { answers: { [key]: 'custom' } }).deck.frontLine[1]).toEqual({
      name: 'Zorblax',
      grid: [7, 5, 3, 5],
    });
  });

  test.each([
    ['Nova (custom: 7-5-3-9)', 'Intellect must be a whole number from 1 to 8, not 9.'],
    ['Nova (custom: 7-5-3, flies)', '“flies” is not a grid'],
    ['Klaw', 'has no character card'],
    ['Home Base: Avalon\nHome Base: Ship', 'already has a Home Base'],
    ['constructor', 'No card is named “constructor”.'],
    ['z'.repeat(2001), 'too long'],
  ])('unusable line %# says why', (line, reason) => {
    expect(parseDeckList(`Bane\n${line}`).unused).toMatchObject([{ reason: expect.stringContaining(reason) }]);
  });
});

describe('limits', () => {
  const specials = (count) => `Battlesite: The Sewer\n${'Morlocks - Erg (AN)\n'.repeat(count)}`;

  test('60 Specials are read, and 61 refused', () => {
    expect(deckOf(specials(60)).specials).toHaveLength(60);
    expect(() => parseDeckList(specials(61))).toThrow('The list has 61 Specials, and the limit is 60.');
  });

  test('thousands of lines that are no deck are each reported', () => {
    const { unused } = parseDeckList(`Bane\n${'q\n'.repeat(5000)}`);
    expect(unused).toHaveLength(5000);
    expect(unused.at(-1)).toMatchObject({ line: 5001, reason: expect.stringContaining('The list is too long') });
  });

  test('a huge count is refused without being built', () => {
    expect(() => parseDeckList('Activators:\n99999999999x Morlocks')).toThrow(/thousands of Activators/);
  });

  test('100 kB are read and one byte more is refused, counting bytes and not letters', () => {
    expect(deckOf('Bane'.padEnd(100_000, '\n')).frontLine).toEqual(['bane-dc']);
    expect(() => parseDeckList('Bane'.padEnd(100_001, '\n'))).toThrow(/100 kB/);
    expect(() => parseDeckList('’'.repeat(33_334))).toThrow(/100 kB/);
  });

  test.each([
    [[null], 'text'],
    [['', null], 'options'],
    [['', { format: 'draft' }], 'format'],
    [['', { answers: 3 }], 'answers'],
  ])('nonsense %# is refused at its field', (input, field) => {
    expect(() => parseDeckList(...input)).toThrow(InputError);
    expect(() => parseDeckList(...input)).toThrow(expect.objectContaining({ field }));
  });
});

test.each(['my xmen deck', 'X-Men deck'])('the title "%s" makes no member of the team its Special', (title) => {
  const { deck } = parseDeckList(`${title}\nwolverine\nCyclops (IQ)\nspiderman\nreserve - jubilee`);
  const { frontLine, teamSpecials = [] } = deck;
  expect([frontLine, teamSpecials]).toEqual([['wolverine-iq', 'cyclops-iq', 'spider-man-iq'], []]);
});
