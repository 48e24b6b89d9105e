import type { RulingFile } from './model.ts';

/** The warnings that travel with a ruling, the gravest first. */
export function marksOf({ supersededBy, ourReading, correction, kind, needs, doubt }: RulingFile): string[] {
  const marks: string[] = [];
  if (supersededBy) marks.push(ourReading.length > 0 ? 'Superseded (our reading)' : 'Superseded');
  else if (ourReading.length > 0) marks.push('Includes our reading');
  if (correction) marks.push('Our correction');
  if (kind === 'open') marks.push('Left open by the source');
  if (kind === 'missing') marks.push("We don't have this rule");
  if (doubt) marks.push('Has a doubt');
  if (needs.length > 0) marks.push(`Needs ${new Intl.ListFormat('en-GB').format(needs)}`);
  return marks;
}

/** Whether a mark says that the ruling no longer holds. */
export const isSupersededMark = (mark: string): boolean => mark.startsWith('Superseded');
