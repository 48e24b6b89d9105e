import type { Quotable } from '../share/quotable.ts';
import type { IslandProps, Result } from './definition.ts';
import { linesOf } from './lines.ts';

/** A calculation as a forum quote: its sentence, the standing of the rulings behind it, and its working. */
export function quotableResult(
  { title, gameTitle, titles }: IslandProps<unknown>,
  result: Result,
  text: string,
  path: string,
): Quotable {
  const lines = linesOf(result);
  const standings = Object.keys(titles).filter((standing) => lines.some(({ ruling }) => titles[standing]?.[ruling]));
  const basis = standings.length > 0 ? ` from rulings marked ${standings.join(', ')}` : '';
  return {
    title: `${title} calculator`,
    text,
    marks: lines.some(({ ours }) => ours) ? ['Includes our reading'] : [],
    credit: gameTitle,
    source: `Worked out by Tablejudge${basis}`,
    path,
    working: lines.map(({ text, ours }) => (ours ? `${text} (our reading)` : text)),
  };
}
