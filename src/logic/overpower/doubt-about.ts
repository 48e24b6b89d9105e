import { ourStep, type Step } from '../working.ts';
import type { Unsure } from './types.ts';

/** The table's doubt about a card or location, if it is of this kind and mentions one of the names in play. */
export function doubtAbout(
  entry: { name: string; unsure?: Unsure } | undefined,
  kind: Unsure['affects'][number],
  names: string[],
  ruling: string,
): Step[] {
  const note = entry?.unsure;
  if (!note?.affects.includes(kind) || !names.some((name) => name && note.text.includes(name))) return [];
  return [ourStep(`${entry?.name}: ${note.text}`, ruling)];
}
