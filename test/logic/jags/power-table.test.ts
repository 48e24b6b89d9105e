import { attackCosts, parsePowerTable, writePowerTable } from '@tablejudge/logic/jags';
import { describe, expect, test } from 'vitest';
import { asked } from './reading.ts';

const table = (rows, delimiter = '\t') => rows.map((row) => row.join(delimiter)).join('\n');
const brief = ({ powers }) => powers.map(({ kind, name, cost, aCost }) => `${kind} ${name} ${cost}/${aCost}`);

const dragon = [
  ['Attack', 'A-Cost', 'Weapon?', 'Ranged?'],
  ['Great Size and Strength', '+32 AP', 'No', 'No'],
  ['Flame Breath', '18 AP', 'Yes', 'Yes'],
  ['Claws and Teeth', '+8 AP', 'Yes', 'No'],
  ['Smashing Tail', '+10 AP', 'Yes', 'No'],
];
const dragonPowers = [
  'additive Great Size and Strength 32/32',
  'attack Flame Breath 18/18',
  'attack Claws and Teeth 8/8',
  'attack Smashing Tail 10/10',
];

const answers = { columns: 'nothing' };

describe("the draft's tables", () => {
  test("the dragon's weapons are attacks despite their plus signs, and its strength needs a question", () => {
    const read = parsePowerTable(table(dragon), { answers });
    expect([brief(read), asked(read), read.skipped]).toEqual([dragonPowers, ['boosts', 'Great Size and Strength'], []]);
    const [{ id, choices }] = read.questions.at(-1).parts;
    const weapons = choices.filter(({ label }) => /Claws|Tail/.test(label)).map(({ value }) => value);
    expect(attackCosts(parsePowerTable(table(dragon), { answers: { ...answers, [id]: weapons } })).total).toBe(51);
  });

  test("the gunfighter's plus signs make additives, under a title", () => {
    const read = parsePowerTable(
      table([
        ['Gunfighter'],
        [],
        ['Attack', 'Cost', 'A-Cost', 'Damage', 'Damage Pts.'],
        ['.45 Six Shooter', '9 AP', '9 AP', '13 PEN', '+0'],
        ['Gunslinger L1', '8 AP', '+4 AP', '+4 PEN', '+14'],
        ['Dead-Eye Cleave L½', '4 AP', '+2 AP', '+3 PEN', '+6'],
        ['Magical Katana', '12 AP', '12 AP', '18 PEN', '+0'],
      ]),
      { answers },
    );
    expect(brief(read)).toEqual([
      'attack .45 Six Shooter 9/9',
      'additive Gunslinger L1 8/4',
      'additive Dead-Eye Cleave L½ 4/2',
      'attack Magical Katana 12/12',
    ]);
    expect(asked(read)).toEqual(['boosts', 'Gunslinger L1', 'Dead-Eye Cleave L½']);
  });
});

test.each([
  ['commas', table(dragon, ',')],
  ['semicolons under a title with commas', `Smaug, the dragon, 2011\n${table(dragon, ';')}`],
  ['columns reversed', table(dragon.map((row) => row.toReversed()))],
  ['a header in capitals', table(dragon.with(0, ['ATTACK', 'A COST', 'WEAPON', 'RANGED']))],
  ['a byte-order mark and Windows line ends', `\ufeff${table(dragon, ',').replaceAll('\n', '\r\n')}`],
  ['empty rows', table(dragon, ',').replaceAll('\n', '\n,,,\n\n')],
  ['padding and no-break spaces', table(dragon, ' ,\u00a0')],
  ['a total', table([...dragon, ['Total', '68']])],
  ['decimals added', table(dragon).replace(/(\d+) AP/g, '$1,00')],
  ['its headings down the side', table(dragon[0].map((_, column) => dragon.map((row) => row[column])))],
])('the dragon reads the same with %s', (_, text) => {
  const read = parsePowerTable(text, { answers });
  expect([brief(read), read.skipped]).toEqual([dragonPowers, []]);
});

test('each unusable row is named with its cause, and the rest are kept', () => {
  const read = parsePowerTable(
    'Name,Cost,A-Cost\nGun,9,\nAxe,2.5,\nBow,4,5\n,3,3\ngun,2,2\nNet,,\nKick, big,4\nOrb,1.000,',
  );
  expect(brief(read)).toEqual(['attack Gun 9/9']);
  expect(read.skipped.map(({ row, name, cause }) => `${row} ${name}: ${cause}`)).toEqual([
    '3 Axe: Cost must be a whole number of AP, not "2.5".',
    '4 Bow: A-Cost is part of the list price, so 5 cannot be above 4.',
    '5 : Give this power a name.',
    '6 gun: Row 2 has the same name.',
    '7 Net: It has no price in the price column.',
    '8 Kick: Cost must be a whole number of AP, not "big".',
    '9 Orb: Cost must be a whole number of AP, not "1.000".',
  ]);
});

test.each([
  ['claws and teeth; TAIL', ['Claws and Teeth', 'Tail'], []],
  ['Claws and Teeth, Tail', ['Claws and Teeth', 'Tail'], []],
  ['all', ['Claws and Teeth', 'Tail'], []],
  ['none', [], []],
  ['Tail, unarmed', ['Tail'], []],
  ['', [], ['boosts', 'Size']],
  ['Tail; Horns', [], ['boosts', 'Size: "Tail; Horns"']],
])('a Boosts cell of "%s" gives %j and asks about %j', (cell, boosts, question) => {
  const read = parsePowerTable(
    `Power\tKind\tCost\tBoosts\nSize\tAdditive\t32\t${cell}\nClaws and Teeth\tAttack\t8\nTail\tAttack\t10`,
  );
  expect([read.powers[0].boosts, asked(read)]).toEqual([boosts, question]);
});

test.each([
  ['no prices', 'Gun\nAxe', 'No prices'],
  ['no rows', 'Power,Cost\n', 'no powers'],
  ['101 powers', `Power,Cost\n${Array.from({ length: 101 }, (_, n) => `A${n},1`).join('\n')}`, 'limit is 100 powers'],
  ['row after unusable row', 'Power,Cost\n'.padEnd(900, 'Axe,?\n'), 'unusable. Row 2: Cost must be'],
  ['over 1 MB', 'Power,Cost\nGun,9'.padEnd(1_000_001), 'limit is 1 MB'],
  ['over 1,000 rows', 'Power,Cost\n'.repeat(1001), 'limit is 1000 rows'],
  ['no text', null, 'missing'],
])('a table with %s is refused', (_, text, cause) => {
  expect(() => parsePowerTable(text)).toThrow(
    expect.objectContaining({ name: 'InputError', field: 'text', message: expect.stringContaining(cause) }),
  );
});

test('an export keeps names that look like formulas as text', () => {
  const powers = [
    { kind: 'attack', name: '=1+1', cost: 9, aCost: 9 },
    { kind: 'attack', name: '@Axe', cost: 6, aCost: 6 },
    { kind: 'additive', name: '+2 Rage', cost: 8, aCost: 4, boosts: ['=1+1', '@Axe'], unarmed: false },
  ];
  const text = writePowerTable({ powers });
  expect(text.split('\r\n')).toEqual([
    'Power,Kind,Cost,A-Cost,Boosts,Unarmed,Paid',
    "'=1+1,Attack,9,9,,,9",
    "'@Axe,Attack,6,6,,,2",
    `'+2 Rage,Additive,8,4,"'=1+1;'@Axe",No,8`,
    'Total,,23,,,,19',
    '',
  ]);
  expect(parsePowerTable(text).powers).toEqual(powers);
});
