// Finds the header of a power table, and with it the separator and the meaning of each column.
import Papa from 'papaparse';
import { InputError } from '../input-error.ts';

/** The headings of each column, in lower case and letters only. Where a table has two, the earlier here wins. */
const HEADINGS = {
  name: ['name', 'power', 'powername', 'attack', 'attackname', 'ability', 'trait', 'powers', 'attacks'],
  cost: ['listprice', 'listcost', 'cost', 'apcost', 'costap', 'price', 'ap', 'aps', 'totalcost', 'points', 'pts'],
  aCost: ['acost', 'attackcost', 'acostap'],
  kind: ['kind'],
  type: ['type'],
  weapon: ['weapon'],
  boosts: ['boosts', 'addsto', 'appliesto'],
  unarmed: ['unarmed', 'worksunarmed'],
};

/** A column that a power table may have. */
export type Column = keyof typeof HEADINGS;

/** A row below the header, with its cells as they were typed. */
export interface TableRow {
  /** Counted from 1, as a spreadsheet does. */
  row: number;
  /** Has an entry for each column that the header names. */
  cells: Partial<Record<Column, string>>;
  /** Whether it has more cells than the header, so that some may have slipped into the wrong column. */
  overflows: boolean;
  /** Headings that look like a price and were not used, in a table that gives only one of Cost and A-Cost. */
  unusedPrices: string[];
}

/** Every header has one of these words, so most lines need no closer look. */
const PRICE_WORD = /cost|price|\b(aps?|points|pts)\b/i;

/** The rows below the header that are not empty. A later header starts a new table. */
export function* tableRows(text: string): Iterable<TableRow> {
  let columns: [Column, number][] | undefined;
  let width = 0;
  let unusedPrices: string[] = [];
  for (const [index, line] of splitCells(text.replace(/\r\n?/g, '\n')).entries()) {
    if (!line.some(isFilled) || line[0]?.startsWith('```')) continue;
    const header = columnsOf(line);
    if (header) [columns, width, unusedPrices] = [header, line.length, unusedPricesIn(line, header)];
    else if (columns) {
      const cells = Object.fromEntries(columns.map(([column, place]) => [column, line[place] ?? '']));
      yield { row: index + 1, cells, overflows: line.slice(width).some(isFilled), unusedPrices };
    }
  }
}

function unusedPricesIn(line: string[], columns: [Column, number][]): string[] {
  if (columns.filter(([column]) => column === 'cost' || column === 'aCost').length > 1) return [];
  return line.filter((heading, place) => PRICE_WORD.test(heading) && !columns.some(([, used]) => used === place));
}

function isFilled(cell: string): boolean {
  return cell.trim() !== '';
}

function splitCells(text: string): string[][] {
  const delimiter = delimiterOf(text);
  // Empty rows at the end are common, and the parser need not see them.
  let end = text.length;
  while (end > 0 && (text[end - 1] === '\n' || text[end - 1] === delimiter)) end -= 1;
  const { data, errors } = Papa.parse<string[]>(text.slice(0, end), { delimiter, newline: '\n' });
  if (errors.length === 0) return data;
  // Text copied from a page has tabs and no quoting, so a quotation mark there is only part of a name.
  if (delimiter === '\t') return text.split('\n').map((line) => line.split(delimiter));
  throw new InputError('text', `Row ${(errors[0]?.row ?? 0) + 1} has a quotation mark that is not closed.`);
}

/** The separator that makes a header of the earliest line. A title above it may hold any of them. */
function delimiterOf(text: string): string {
  for (const line of text.split('\n')) {
    const delimiter = PRICE_WORD.test(line) && ['\t', ';', ','].find((mark) => columnsOf(line.split(mark)));
    if (delimiter) return delimiter;
  }
  throw new InputError(
    'text',
    'No header row was found. It needs Power (or Name, or Attack) and Cost or A-Cost, between tabs, commas or semicolons.',
  );
}

/** Each known column and its place, if this line is a header. */
function columnsOf(line: string[]): [Column, number][] | undefined {
  // A header has no bare numbers, which keeps a power named "Cost" from passing for one.
  if (line.length < 2 || line.some((cell) => /^\s*\d+\s*$/.test(cell))) return undefined;
  if (!line.some((cell) => PRICE_WORD.test(cell))) return undefined;
  const headings = line.map((cell) =>
    cell
      .normalize('NFKC')
      .toLowerCase()
      .replace(/\(.*\)|\bin (aps?|points)\b|[^a-z]/g, ''),
  );
  const columns = Object.entries(HEADINGS).flatMap(([column, names]): [Column, number][] => {
    const heading = names.find((name) => headings.includes(name));
    return heading ? [[column as Column, headings.indexOf(heading)]] : [];
  });
  const has = (wanted: Column): boolean => columns.some(([column]) => column === wanted);
  return has('name') && (has('cost') || has('aCost')) ? columns : undefined;
}
