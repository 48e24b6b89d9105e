// The kinds of Special that a deck builder asks for. They rest on model-labelled facts, and are no ruling.
import { gistOf } from '../cards/gist.ts';
import type { ListedSpecial } from '../cards/types.ts';
import { factsOf } from './facts.ts';

const BIG_ATTACK = 8;

/** Each kind, in words. */
export const SPECIAL_KINDS = {
  negate: 'Negate',
  avoid: 'Avoid',
  'teammate-avoid': 'Avoid for a teammate',
  shift: 'Shift',
  'big-attack': `Attack of ${BIG_ATTACK} or more`,
  attack: 'Attack',
  'remove-hit': 'Remove a hit',
  'draw-discard': 'Draw or discard',
  venture: 'Venture',
  lock: 'Lock out',
  bonus: 'Bonus',
} as const;

export type SpecialKind = keyof typeof SPECIAL_KINDS;

export const attackLevel = (special: ListedSpecial): number => factsOf(special).attack?.level ?? 0;

/** An avoid that stops only some attacks, or a negate that is not the plain one, AO. */
export function isLimited(special: ListedSpecial): boolean {
  const { avoid, role } = factsOf(special);
  return avoid ? !!avoid.only : role === 'avoid' || (role === 'negate' && special.code !== 'AO');
}

/** For sorting: those with no limit first, and then the hardest hitting. */
export const byStrength = (a: ListedSpecial, b: ListedSpecial): number =>
  Number(isLimited(a)) - Number(isLimited(b)) || attackLevel(b) - attackLevel(a);

export function isOfKind(special: ListedSpecial, kind: SpecialKind): boolean {
  const { attack, avoid, role, text = '' } = factsOf(special);
  if (kind === 'negate' || kind === 'shift') return role === kind;
  if (kind === 'avoid') return !!avoid || role === 'avoid';
  if (kind === 'teammate-avoid')
    return avoid ? avoid.by !== 'self' : role === 'avoid' && text.includes('or a teammate');
  if (kind === 'attack') return !!attack;
  return kind === 'big-attack' ? attackLevel(special) >= BIG_ATTACK : gistOf(special)?.kind === kind;
}
