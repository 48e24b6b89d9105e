/** The two sides of a fight. The attacker is the one who started it. */
export type Side = 'attacker' | 'defender';

/** Where a killed card goes. */
export type Pile = 'nexus' | 'hand' | 'underverse';

/** Both sides, the attacker first. */
export const SIDES: readonly Side[] = ['attacker', 'defender'];

/** The other side. */
export function opponentOf(side: Side): Side {
  return side === 'attacker' ? 'defender' : 'attacker';
}

/** One value for each side, the attacker's worked out first. */
export function forBothSides<T>(valueFor: (side: Side) => T): Record<Side, T> {
  return { attacker: valueFor('attacker'), defender: valueFor('defender') };
}
