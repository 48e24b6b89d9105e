import { badgesOf } from '../reference/badges.ts';
import { tagged } from './element.ts';

/** A ruling's standing and marks, for a script to put on the page. */
export function badgeRow(ruling: Parameters<typeof badgesOf>[0], ...before: Node[]): HTMLElement {
  const badges = badgesOf(ruling).flatMap(({ text, ...attributes }) => [' ', tagged('span', attributes, text)]);
  return tagged('span', { class: 'badges' }, ...before, ...badges);
}
