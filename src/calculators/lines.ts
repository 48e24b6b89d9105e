import type { Step } from '@tablejudge/logic';
import type { Result } from './definition.ts';

/** Every sentence of a result, in the order shown. Any of them may rest on our reading. */
export function linesOf({ problems = [], unchecked = [], warnings, steps }: Result): Step[] {
  return [...problems, ...unchecked, ...warnings, ...steps];
}

/** Sentences on one ruling as one line, where its first one stood, so that each link is given once. */
export function joined(steps: Step[]): Step[] {
  const lines = new Map<string, Step>();
  for (const step of steps) {
    const key = step.ruling + step.ours;
    const before = lines.get(key);
    lines.set(key, before ? { ...step, text: `${before.text}\n${step.text}` } : step);
  }
  return [...lines.values()];
}
