import { characterCost, checkTeam } from '@tablejudge/logic/overpower';
import { expect, test } from 'vitest';

const cloneProblems = (format, ...pair) =>
  checkTeam({
    format,
    frontLine: [...pair, 'jubilee-iq'],
    reserve: 'black-cat-iq',
    homeBase: 'omniverse',
  }).problems.filter(({ ruling }) => ruling.endsWith('-clones'));

test.each([
  ['IQ Wolverine', 'wolverine-op'],
  ['Wolverine (IQ)', 'wolverine-op'],
  ['wolverine iq', 'wolverine-op'],
  ['Dr. Doom', 'doctor-doom-iq'],
  ['Mister Fantastic', 'mr-fantastic-iq'],
  ['Commissioner James Gordon', 'comm-gordon-and-the-gcpd-dc'],
])('a custom card named "%s" is a clone of %s', (name, listed) => {
  expect(cloneProblems('new-england', listed, { name, grid: [4, 4, 4, 4] })).toHaveLength(1);
});

test('a custom card pays a flat price with its set in its name', () => {
  expect(characterCost({ name: 'Onslaught (MN)', grid: [8, 2, 6, 7] })).toMatchObject({ frontLine: 23, reserve: 23 });
  expect(characterCost({ name: 'Galactus (promo)', grid: [8, 8, 8] })).toMatchObject({ frontLine: 24, reserve: 24 });
});

test("that Batman Avenger is Batman's clone is New England's word, and officially our reading", () => {
  expect(cloneProblems('new-england', 'batman-dc', 'batman-avenger-promo')[0]).not.toHaveProperty('ours');
  expect(cloneProblems('official', 'batman-dc', 'batman-avenger-promo')[0].ours).toBe(true);
  expect(cloneProblems('official', 'beast-iq', 'beast-the-brute-xm')[0]).not.toHaveProperty('ours');
  expect(cloneProblems('official', 'dr-octopus-op', 'doctor-octopus-iq')[0]).not.toHaveProperty('ours');
});

test('a fixed cost is credited to its card, even one whose name the sentence happens to start with', () => {
  const { steps } = checkTeam({ format: 'new-england', frontLine: [{ name: 'The', grid: [4, 4, 4], fixedCost: 18 }] });
  expect(steps[0].text).toBe('The: The ability fixes the cost at 18 in any position.');
});

test('officially a Beyonder typed in with three scores still counts as a four-grid character', () => {
  const frontLine = [{ name: 'Beyonder', grid: [8, 8, 8] }, 'jubilee-iq', 'black-cat-iq'];
  // 28 + 16 + 16 + 16, against the limit for no three-grid characters.
  expect(checkTeam({ format: 'official', frontLine, reserve: 'velocity-im' })).toMatchObject({ total: 76, limit: 76 });
});
