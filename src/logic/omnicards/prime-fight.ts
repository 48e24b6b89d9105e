import { requireObject } from '../require.ts';
import { step, type Step, type Working } from '../working.ts';
import { exchangeBlows, type Exchange, type Fate } from './blows.ts';
import { requireFighter, type CheckedFighter, type Fighter } from './fighter.ts';
import { MOST_LEVELS } from './prime-limit.ts';
import { forBothSides, opponentOf, SIDES, type Side } from './sides.ts';
import { takeStance, type Stance } from './stance.ts';

/** The Prime on each side of a fight. */
export type PrimeFight = Record<Side, Fighter>;

/** The fight as it would go if each Prime put all its TEC on the stat named, every other choice unchanged. */
export interface TecOutcome extends Record<Side, Fate> {
  tecTo: Record<Side, 'atk' | 'def'>;
}

/** The numbers that each Prime fought with, the blows, and what they did. */
export interface PrimeFightResult extends Working, Record<Side, Stance & Fate>, Pick<Exchange, 'first' | 'blows'> {
  /** Two rows for the attacker's TEC, on ATK and then DEF, each with two cells for the defender's. */
  tecGrid: TecOutcome[][];
}

type Fighters = Record<Side, CheckedFighter>;

function fight(primes: Fighters, steps: Step[]): Exchange & { stances: Record<Side, Stance> } {
  const stances = forBothSides((side) => takeStance(primes[side], primes[opponentOf(side)].powers, side, steps));
  return { stances, ...exchangeBlows(stances, steps) };
}

function tecOutcome(primes: Fighters, tecTo: TecOutcome['tecTo']): TecOutcome {
  const allIn = forBothSides((side) => ({ ...primes[side], tecTo: tecTo[side], tecOnAtk: 0 }));
  const { attacker, defender } = fight(allIn, []);
  return { tecTo, attacker, defender };
}

/** Settles a fight between two Primes, blow by blow. */
export function resolvePrimeFight(input: PrimeFight): PrimeFightResult {
  const given = requireObject(input, 'input', 'The fight');
  const primes = forBothSides((side) => requireFighter(given[side], side));
  const steps: Step[] = [];
  const { stances, first, blows, ...fates } = fight(primes, steps);
  const choices = ['atk', 'def'] as const;
  return {
    first,
    blows,
    ...forBothSides((side) => ({ ...stances[side], ...fates[side] })),
    tecGrid: choices.map((attacker) => choices.map((defender) => tecOutcome(primes, { attacker, defender }))),
    steps,
    warnings: SIDES.filter((side) => primes[side].level > MOST_LEVELS).map((side) =>
      step(`The ${side} is over the limit of ${MOST_LEVELS} levels for a player's Primes.`, 'omni-prime-limit'),
    ),
  };
}
