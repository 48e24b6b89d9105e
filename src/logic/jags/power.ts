/** A weapon, or any other power that is an attack in its own right. */
export interface AttackPower {
  kind: 'attack';
  name: string;
  /** The list price in AP. */
  cost: number;
  /** The share of the list price that buys damage. Left out, it is all of it. */
  aCost?: number;
}

/** A power that adds its damage to attacks. */
export interface AdditivePower extends Omit<AttackPower, 'kind'> {
  kind: 'additive';
  /** The names of the attacks that it adds to. */
  boosts: string[];
  /** Whether it also works with no weapon, as strength does. */
  unarmed?: boolean;
}

/** A power that deals damage or adds to it. */
export type Power = AttackPower | AdditivePower;

/** The powers that one character buys. */
export interface Character {
  powers: Power[];
  /** The least that a reduced A-Cost may come to. */
  minimumCost?: 0 | 1;
}

/** A power that has been checked, with its defaults filled in. */
export type CheckedPower = Required<AttackPower> | Required<AdditivePower>;

/** Names that differ only in capitals or spacing are one name. */
export function nameKey(name: string): string {
  return name.normalize().trim().replace(/\s+/g, ' ').toLowerCase();
}
