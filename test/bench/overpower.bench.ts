import { test } from 'vitest';
import { checkBattlesite, checkTeam, fillActivators, whoFits } from '@tablejudge/logic/overpower';
import { battlesite } from './longest-inputs.ts';

const dear = {
  format: 'new-england',
  frontLine: ['beyonder-promo', 'galactus-promo', 'onslaught-mn'],
  reserve: 'malebolgia-im',
};

test('a Battlesite at the limit', async ({ bench }) => {
  await bench.compare(
    bench('check, with mends', () => void checkBattlesite(battlesite)),
    bench('fill in Activators', () => void fillActivators(battlesite)),
  );
});

test('a team', async ({ bench }) => {
  await bench.compare(
    bench('check, where no single swap mends the points', () => void checkTeam(dear)),
    bench(
      'who fits beside Beyonder',
      () => void whoFits({ format: 'official', frontLine: ['beyonder-promo'] }, 'frontLine'),
    ),
  );
});
