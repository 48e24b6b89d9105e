import { requireFlag, requireObject, requireWhole } from '../require.ts';
import { ourStep, step, type Step, type Working } from '../working.ts';
import { MAX_NUMBER } from './limits.ts';
import { requirePrimePowers, type PrimePower } from './prime-powers.ts';
import { requireConcealment } from './stealth.ts';

/** A Secondary with Prime Slayer, and the Prime that it attacks. */
export interface SlayerAttack {
  /** The X of Prime Slayer X. */
  x: number;
  /** The target, at the Slayer's Venue. `concealed` means that it is using Stealth. */
  prime: { level: number; powers?: PrimePower[]; concealed?: boolean; hasArtefact?: boolean };
}

/** Which of the two cards dies, and where it goes. */
export interface SlayerAttackResult extends Working {
  outcome: 'prime-killed' | 'slayer-destroyed' | 'not-allowed';
  /** Where the dead card goes; null if there is no attack. */
  goesTo: 'nexus' | 'hand' | null;
  /** Whether the Prime cannot attack on its next turn. */
  primeLosesAttack: boolean;
}

/** Settles an attack by a Secondary with Prime Slayer. */
export function resolveSlayerAttack(input: SlayerAttack): SlayerAttackResult {
  const given = requireObject(input, 'input', 'The attack');
  const x = requireWhole(given.x, 'x', "Prime Slayer's X", 1, MAX_NUMBER);
  const prime = requireObject(given.prime, 'prime', 'The Prime');
  const level = requireWhole(prime.level, 'prime.level', 'Level', 1, MAX_NUMBER);
  const powers = requirePrimePowers(prime.powers, 'prime.powers');
  const hasArtefact = requireFlag(prime.hasArtefact, 'prime.hasArtefact', 'Holding an Artefact');
  const steps: Step[] = [];

  if (requireConcealment(prime.concealed, powers)) {
    steps.push(step('A Prime concealed by Stealth cannot be attacked.', 'omni-stealth'));
    return { outcome: 'not-allowed', goesTo: null, primeLosesAttack: false, steps, warnings: [] };
  }

  if (level > x) {
    const failure = 'omni-prime-slayer-failure';
    steps.push(step(`Level ${level} is above Prime Slayer ${x}, so the Slayer is destroyed.`, failure));
    if (powers.includes('visionary')) steps.push(ourStep('Visionary does not capture a failed Slayer.', failure));
    if (powers.includes('banisher')) steps.push(ourStep('Banisher works on Primes only.', 'omni-banisher'));
    steps.push(step('The Slayer goes to the Nexus.', 'omni-nexus'));
    steps.push(step('The Prime counts as having targeted the Slayer, so it cannot attack on its turn.', failure));
    return { outcome: 'slayer-destroyed', goesTo: 'nexus', primeLosesAttack: true, steps, warnings: [] };
  }

  steps.push(step(`Level ${level} is within Prime Slayer ${x}, so the Prime is killed.`, 'omni-prime-slayer'));
  if (powers.includes('survivability')) {
    steps.push(ourStep('Survivability does not help: the Slayer goes by level, not HP.', 'omni-survivability'));
  }
  const goesTo = powers.includes('regeneration') ? 'hand' : 'nexus';
  if (goesTo === 'nexus') steps.push(step('The Prime goes to the Nexus.', 'omni-nexus'));
  else steps.push(ourStep('Regeneration returns the Prime to hand. It still counts as killed.', 'omni-regeneration'));
  if (hasArtefact) {
    steps.push(step('The Slayer can carry the Artefact, but gains nothing from it.', 'omni-artefact-secondary'));
  }
  return { outcome: 'prime-killed', goesTo, primeLosesAttack: false, steps, warnings: [] };
}
