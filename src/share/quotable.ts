import { rulingPath } from '../reference/addresses.ts';
import { writeDate } from '../reference/dates.ts';
import type { RulingRecord } from '../reference/record.ts';

/** A ruling or a calculation, ready to be written out for any forum. */
export interface Quotable {
  title: string;
  /** The verdict, or a calculator's sentence. */
  text: string;
  /** "Superseded", "our reading" and the like. A quote never drops these. */
  marks: string[];
  /** The game, the edition, the standing and the date. */
  credit: string;
  /** Whose word it is. A reply names each once. */
  source: string;
  path: string;
  /** A calculator's steps, which the reader may add. */
  working?: string[];
}

type QuotedFields = Pick<
  RulingRecord,
  'id' | 'gameTitle' | 'title' | 'verdict' | 'doubt' | 'marks' | 'standing' | 'edition' | 'date'
> & {
  source: { title: string };
};

export function quotableRuling(ruling: QuotedFields): Quotable {
  const { id, gameTitle, title, verdict, doubt, marks, standing, edition, date, source } = ruling;
  const facts = [gameTitle, edition, standing, date && writeDate(date)].filter(Boolean);
  const text = doubt ? `${verdict} Doubt: ${doubt}` : verdict;
  const from = `Restated by Tablejudge from: ${source.title}`;
  return { title, text, marks, credit: facts.join(', '), source: from, path: rulingPath(id) };
}
