import { ourStep, step, type Working } from '../working.ts';
import type { CheckedPower } from './power.ts';

/** One way to hit: a weapon with its additives, or additives alone. */
export interface Attack {
  name: string;
  /** The total A-Cost of its parts. */
  aCost: number;
  parts: CheckedPower[];
}

/** Every attack that the powers make: each weapon, the unarmed attack, and each additive that boosts nothing. */
export function rateAttacks(powers: CheckedPower[], { steps, warnings }: Working): Attack[] {
  const additives = powers.filter((power) => power.kind === 'additive');
  const attacks: Attack[] = [];
  const rate = (name: string, parts: CheckedPower[], ruling: string, say = step): void => {
    const aCost = parts.reduce((sum, part) => sum + part.aCost, 0);
    attacks.push({ name, aCost, parts });
    const sum = parts.map((part) => (part.name === name ? part.aCost : `${part.aCost} (${part.name})`)).join(' + ');
    steps.push(say(`${name} has an A-Cost of ${sum}${parts.length > 1 ? ` = ${aCost}` : ''}.`, ruling));
  };

  for (const weapon of powers.filter((power) => power.kind === 'attack')) {
    const boosters = additives.filter(({ boosts }) => boosts.includes(weapon.name));
    rate(weapon.name, [weapon, ...boosters], boosters.length ? 'jags-additives' : 'jags-a-cost');
  }

  const STRENGTH = 'jags-strength-is-attack';
  const unarmed = additives.filter((additive) => additive.unarmed);
  if (unarmed.length) rate('Unarmed attack', unarmed, STRENGTH, unarmed.length > 1 ? ourStep : step);

  for (const idle of additives.filter(({ boosts, unarmed }) => !boosts.length && !unarmed)) {
    rate(idle.name, [idle], STRENGTH, ourStep);
    warnings.push(ourStep(`${idle.name} boosts nothing, so it is rated as an attack by itself.`, STRENGTH));
  }
  return attacks;
}
