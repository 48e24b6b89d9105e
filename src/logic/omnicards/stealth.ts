import { InputError } from '../input-error.ts';
import { requireFlag } from '../require.ts';
import type { PrimePower } from './prime-powers.ts';

/** Whether a Prime is concealed, which takes Stealth. */
export function requireConcealment(concealed: boolean | undefined, powers: PrimePower[]): boolean {
  if (!requireFlag(concealed, 'prime.concealed', 'Being concealed')) return false;
  if (powers.includes('stealth')) return true;
  throw new InputError('prime.concealed', 'Only a Prime with Stealth can be concealed.');
}
