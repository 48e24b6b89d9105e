import { InputError } from '../input-error.ts';
import { requireChoice, requireObject, requireWhole } from '../require.ts';
import { ourStep, step, type Step, type Working } from '../working.ts';
import type { Character, CheckedPower } from './power.ts';
import { rateAttacks, type Attack } from './rate-attacks.ts';
import { COST_LIMIT, readPowers } from './read-powers.ts';

/** One line of the bill. */
export interface PricedPower {
  name: string;
  /** The list price, of all its Levels together. So is the A-Cost. */
  cost: number;
  aCost: number;
  paid: number;
  /** Whether it is part of the top attack, and so gets no discount. */
  fullPrice: boolean;
}

/** One way to hit, with the powers that make it up. */
export interface RatedAttack {
  name: string;
  /** The total A-Cost of its parts, which no discount changes. */
  aCost: number;
  /** The list price of its parts, and what is paid for them. An additive counts in every attack that it boosts. */
  cost: number;
  paid: number;
  parts: PricedPower[];
}

/** A character's bill for his powers. */
export interface AttackCosts extends Working {
  /** The AP paid. */
  total: number;
  listTotal: number;
  saving: number;
  /** Where a budget was given, the AP left of it: negative if it is overspent. */
  left?: number;
  /** In the order given. */
  powers: PricedPower[];
  /** The top attack first, then the others by falling A-Cost. */
  attacks: RatedAttack[];
  /** Each attack that ties with the top one, and the total if it were paid in full instead. */
  alternatives: { name: string; total: number }[];
  /** The powers that the discount brought down to nothing. */
  free: string[];
}

/** What a character pays for his powers: the top attack in full, a third of every other A-Cost, and all else in full. */
export function attackCosts(character: Character): AttackCosts {
  const working: Working = { steps: [], warnings: [] };
  if (requireObject(character, 'character', 'The character').complete === false) {
    throw new InputError('complete', 'This table has no bill yet. Answer its questions, or fix its skipped rows.');
  }
  const given = readPowers(character.powers);
  const powers = given.map((power) => multipliedOut(power, working));
  const floor = requireChoice(character.minimumCost ?? 0, 'minimumCost', 'The floor', [0, 1]);

  const priceOf = (power: CheckedPower, top: Attack | undefined): number =>
    top?.parts.includes(power) ? power.cost : power.cost - power.aCost + reduced(power.aCost, floor);
  const totalWith = (top: Attack | undefined): number => powers.reduce((sum, power) => sum + priceOf(power, top), 0);

  // A tie goes to the cheaper bill, and then to the name, so that the order of entry never matters.
  const ranked = rateAttacks(powers, working)
    .map((attack) => ({ ...attack, total: totalWith(attack) }))
    .sort((a, b) => b.aCost - a.aCost || a.total - b.total || (a.name < b.name ? -1 : 1));
  const [top, ...others] = ranked;
  const total = totalWith(top);
  const alternatives = others.filter(({ aCost }) => aCost === top?.aCost).map(({ name, total }) => ({ name, total }));

  if (top) working.steps.push(step(`The top attack is ${top.name}, at A-Cost ${top.aCost}.`, 'jags-one-third'));
  for (const tied of alternatives) {
    const text = `${tied.name} ties with it, and as top attack would make the bill ${tied.total} AP`;
    if (tied.total === total) working.steps.push(step(`${text} too.`, 'jags-one-third'));
    else working.steps.push(ourStep(`${text}. We take the cheaper.`, 'jags-one-third'));
  }

  const priced = new Map<CheckedPower, PricedPower>();
  for (const power of powers) {
    const { name, cost, aCost } = power;
    const price = { name, cost, aCost, paid: priceOf(power, top), fullPrice: !!top?.parts.includes(power) };
    priced.set(power, price);
    working.steps.push(explainPrice(price, power.kind, floor));
    if (!price.fullPrice && aCost > 0 && reduced(aCost, floor) === 0) {
      const text = `${name}'s ${price.paid ? 'damage' : 'whole price'} rounds down to 0 AP. The GM may set a floor of 1.`;
      working.warnings.push(ourStep(text, 'jags-rounding'));
    }
    if (price.paid % 1)
      working.warnings.push(ourStep(`${name} comes to a half AP. Ask your GM how to round it.`, 'jags-one-third'));
    if (power.kind === 'attack' && power.periodic) {
      const text = `${name} is Periodic. We found no settled price, and take it as any attack. Ask your GM.`;
      working.warnings.push(ourStep(text, 'jags-one-third'));
    }
  }

  const bill = [...priced.values()];
  const listTotal = sumOf(bill, 'cost');
  return {
    total,
    listTotal,
    saving: listTotal - total,
    ...(character.budget !== undefined && {
      left: requireWhole(character.budget, 'budget', 'The budget', 0, COST_LIMIT) - total,
    }),
    powers: bill,
    attacks: ranked.map(({ name, parts }) =>
      attackOf(
        name,
        parts.flatMap((part) => priced.get(part) ?? []),
      ),
    ),
    alternatives,
    free: bill.filter(({ cost, paid }) => cost > 0 && paid === 0).map(({ name }) => name),
    ...working,
  };
}

/** A power with the price and the A-Cost of all its Levels. */
function multipliedOut(power: CheckedPower, { steps }: Working): CheckedPower {
  const { name, cost, aCost, levels } = power;
  if (!levels || power.costIsTotal) return power;
  const times = (each: number): string => `${levels} × ${each} = ${levels * each}`;
  steps.push(
    ourStep(`${name} at Level ${levels}: list price ${times(cost)}, A-Cost ${times(aCost)}.`, 'jags-one-third'),
  );
  return { ...power, cost: levels * cost, aCost: levels * aCost };
}

function sumOf(powers: PricedPower[], measure: 'aCost' | 'cost' | 'paid'): number {
  return powers.reduce((sum, power) => sum + power[measure], 0);
}

function attackOf(name: string, parts: PricedPower[]): RatedAttack {
  return { name, aCost: sumOf(parts, 'aCost'), cost: sumOf(parts, 'cost'), paid: sumOf(parts, 'paid'), parts };
}

/** A third of an A-Cost, to the nearest AP. The floor never lifts it above the A-Cost itself. */
function reduced(aCost: number, floor: number): number {
  return Math.max(Math.round(aCost / 3), Math.min(floor, aCost));
}

function explainPrice(
  { name, cost, aCost, paid, fullPrice }: PricedPower,
  kind: CheckedPower['kind'],
  floor: number,
): Step {
  if (kind === 'other' || cost < 0) {
    return ourStep(
      `${name} ${cost < 0 ? 'has a negative price' : 'is no attack'}, and is never reduced: ${cost} AP.`,
      'jags-one-third',
    );
  }
  if (fullPrice) {
    const ruling = kind === 'additive' ? 'jags-additive-full-price' : 'jags-one-third';
    return step(`${name} is in the top attack, and costs its full ${cost} AP.`, ruling);
  }
  const third = reduced(aCost, floor);
  const floored = third > reduced(aCost, 0);
  const rounded = aCost % 3 > 0;
  const sum = `${name}: ${aCost} ÷ 3 ${floored ? 'is raised to the floor of' : rounded ? 'rounds to' : '='} ${third}`;
  const text = cost > aCost ? `${sum}, plus ${cost - aCost} not for damage = ${paid} AP.` : `${sum} AP.`;
  if (floored) return ourStep(text, 'jags-rounding');
  return step(text, cost > aCost ? 'jags-mixed-discount' : rounded ? 'jags-rounding' : 'jags-one-third');
}
