import { test } from 'vitest';
import { MAX_SECONDARIES, resolvePrimeFight, resolveSecondaryFight, scoreStory } from '@tablejudge/logic/omnicards';
import { many, prime, secondaryFight, story } from './longest-inputs.ts';

const widestMargin = {
  attacker: many(MAX_SECONDARIES, () => ({ cost: 99, power: 'native', x: 99 })),
  defender: many(MAX_SECONDARIES, (index) => ({ cost: 70 + index })),
};
const mostSavages = {
  attacker: many(MAX_SECONDARIES, (index) => ({ cost: 70 + index, power: index % 2 ? 'drone' : 'traveler' })),
  defender: many(MAX_SECONDARIES, (index) => ({ cost: 40 + index, power: 'savage', x: 55 + index })),
};

test('a Secondary fight of 30 a side', async ({ bench }) => {
  await bench.compare(
    bench('the most sets of casualties', () => void resolveSecondaryFight(secondaryFight)),
    bench('the widest margin', () => void resolveSecondaryFight(widestMargin)),
    bench('thirty Savages', () => void resolveSecondaryFight(mostSavages)),
  );
});

test('Primes and the score', async ({ bench }) => {
  await bench.compare(
    bench('a Prime fight with every Power', () => void resolvePrimeFight({ attacker: prime, defender: prime })),
    bench('a score with every list full', () => void scoreStory(story)),
  );
});
