// Gives every column that holds anything a meaning, or asks for one.
import { listed } from '../../text/phrases.ts';
import { parseLevels } from '../levels.ts';
import { areKinds, cleanCell, isBlank, isPrice, isYesOrNo, kindIn, priceIn, quoted, type Unit } from './cells.ts';
import type { Line } from './delimited.ts';
import { isDescriptive, onlyDescribes } from './descriptions.ts';
import { headingOf, isExportHeader, type Column, type Heading } from './headings.ts';
import type { Entry } from './outline.ts';
import { BULLET } from './plain-list.ts';
import { choicesOf } from './questions.ts';
import type { Report } from './report.ts';

/** An entry whose cells are known by their columns. */
export interface Row extends Omit<Entry, 'cells' | 'header'> {
  name: string;
  /** Tidied, but for Boosts, which holds a list. It has a key for each column that the table has. */
  cells: Partial<Record<Column, string>>;
  /** Where a price's heading says what it buys. */
  units: Partial<Record<Column, Unit>>;
  exported: boolean;
}

interface Field extends Heading {
  place: number;
  heading: string;
  /** Its cell in each row but the totals. */
  values: string[];
  filled: string[];
  column?: Column | 'nothing';
}

const QUESTION = {
  id: 'columns',
  text: 'What do these columns hold?',
  rest: { value: 'nothing', label: 'Ignore the other columns' },
} as const;

const OFFERED = choicesOf({
  nothing: 'Ignore this column',
  name: "The power's name",
  cost: 'List price',
  aCost: 'A-Cost',
  levels: 'Levels',
  quantity: 'How many',
  kind: 'Kind of power',
  boosts: 'What it boosts',
  unarmed: 'Whether it works unarmed',
  paid: 'AP paid',
  character: 'Whose power it is',
});

/** The column that a heading names, if the cells under it bear that out. */
function claimOf({ word, columns, filled }: Field): Column | undefined {
  if (columns.length > 1) return filled.every(isYesOrNo) ? columns[1] : columns[0];
  // A Type is often the type of damage.
  return columns[0] === 'kind' && word !== 'kind' && !filled.some(kindIn) ? undefined : columns[0];
}

const numbersRows = ({ word, values }: Field): boolean =>
  /^(|n|no|nr|id|row|index)$/.test(word) &&
  values.length > 2 &&
  [0, 1].some((from) => values.every((value, at) => parseInt(value) === from + at));

function levelsIn(cell: string = ''): number {
  try {
    return parseLevels(cell) ?? 1;
  } catch {
    return 1;
  }
}

const valuesOf = (fields: Field[], wanted: Column): string[] =>
  fields.find(({ column }) => column === wanted)?.values ?? [];

/** Of two columns of prices, one may be the other multiplied out. That shows the other to be for each Level. */
function settleProducts(fields: Field[], report: Report): void {
  const [levels, copies] = [valuesOf(fields, 'levels'), valuesOf(fields, 'quantity')];
  for (const price of ['cost', 'aCost']) {
    const pair = fields.filter(({ column }) => column === price);
    for (const [each, all] of [pair, [...pair].reverse()]) {
      const product = (at: number): number =>
        Number(priceIn(each?.values[at] ?? '')?.points) * levelsIn(levels[at]) * (Number(copies[at]) || 1);
      if (!each || !all?.values.every((value, at) => priceIn(value)?.points === product(at))) continue;
      all.column = 'nothing';
      each.unit = 'level';
      report.note(`The column ${quoted(all.heading)} is ${quoted(each.heading)} multiplied out.`);
      break;
    }
  }
}

function passOverDescriptions(fields: Field[], report: Report): void {
  const [names, kinds] = [valuesOf(fields, 'name'), valuesOf(fields, 'kind')];
  // Until the names and prices are found, any column may hold them.
  if (names.length === 0 || !fields.some(({ column }) => column === 'cost' || column === 'aCost')) return;
  const passed = fields.filter(({ column, word, values }) => !column && onlyDescribes(word, values, names, kinds));
  for (const field of passed) field.column = 'nothing';
  if (passed[0])
    report.note(`Passed over as changing no price: ${listed(passed.map(({ heading }) => quoted(heading)))}.`);
}

function fieldsUnder(header: Line, entries: Entry[], report: Report): Field[] {
  const body = entries.filter(({ isTotal }) => !isTotal);
  const width = Math.max(header.cells.length, ...body.map(({ cells }) => cells.length));
  const all = Array.from({ length: width }, (_, place): Field => {
    const heading = cleanCell(header.cells[place] ?? '');
    const values = body.map(({ cells }) => cleanCell(cells[place] ?? ''));
    const field = { ...headingOf(heading), place, heading, values, filled: values.filter((cell) => !isBlank(cell)) };
    return { ...field, column: claimOf(field) ?? (numbersRows(field) ? 'nothing' : undefined) };
  });
  const claims = (wanted: Field['column']): Field[] => all.filter(({ column }) => column === wanted);
  for (const field of all) if (!field.filled[0] && claims(field.column).length > 1) field.column = 'nothing';
  const fields = all.filter(({ column, filled }) => column ?? filled[0]);
  settleProducts(fields, report);

  const unpriced = claims('cost').length + claims('aCost').length === 0;
  const disputed = fields.filter(({ column }) =>
    column === 'paid' && unpriced ? true : column && column !== 'nothing' && claims(column).length > 1,
  );
  const unknown = fields.filter(({ column }) => !column);
  const infer = (column: Column, fits: (field: Field) => boolean): void => {
    const [only, other] = unknown.filter((field) => !field.column && fits(field));
    if (only && !other && claims(column).length === 0) only.column = column;
  };
  // With no headings to go by, a column with gaps yields to one that every row fills.
  const isFull = ({ heading, filled }: Field): boolean => !heading && filled.length === body.length;
  if (unpriced) infer('cost', ({ heading, filled }) => !heading && filled.some(isPrice));
  if (unpriced) infer('cost', (field) => isFull(field) && field.filled.every(isPrice));
  infer('kind', ({ heading, filled }) => !heading && unknown.length > 2 && filled.every(kindIn));
  infer('kind', ({ heading, filled, place }) => !heading && unknown.length > 2 && place > 0 && areKinds(filled));
  infer('name', ({ filled }) => !filled.every(isPrice));
  infer('name', ({ word, filled }) => !filled.every(isPrice) && (!isDescriptive(word) || word.startsWith('desc')));
  infer(
    'name',
    (field) => isFull(field) && field.place === 0 && claims('kind')[0]?.place === 1 && !field.filled.some(isPrice),
  );
  for (const field of disputed) field.column = undefined;
  passOverDescriptions(fields, report);

  for (const field of fields.filter(({ column }) => !column)) {
    const label = `${field.heading.slice(0, 40) || `Column ${field.place + 1}`}: ${field.filled.slice(0, 2).map(quoted).join(', ')}`;
    const choices = OFFERED.filter(({ value }) => value === 'nothing' || claims(value as Column).length === 0);
    field.column = report.ask(QUESTION, choices, `${header.row}.${field.place + 1}`, label) as Field['column'];
  }
  return fields;
}

/** People leave the commas of a last Boosts cell unquoted. */
function withBoostsJoined(entry: Entry): Entry {
  const { cells, header } = entry;
  const last = header.cells.length - 1;
  const spills = cells.length > last + 1 && headingOf(header.cells[last] ?? '').columns[0] === 'boosts';
  return spills ? { ...entry, cells: [...cells.slice(0, last), cells.slice(last).join()] } : entry;
}

export function rowsOf(given: Entry[], report: Report): Row[] {
  const entries = given.map(withBoostsJoined);
  const fields = new Map<Line, Field[]>();
  for (const header of new Set(entries.map(({ header }) => header))) {
    const under = entries.filter((entry) => entry.header === header);
    fields.set(header, fieldsUnder(header, under, report));
  }
  return entries.map(({ header, cells: typed, ...entry }) => {
    const row: Row = { ...entry, name: '', cells: {}, units: {}, exported: isExportHeader(header.cells) };
    for (const { column, place, unit } of fields.get(header) ?? []) {
      if (!column || column === 'nothing') continue;
      const cell = typed[place] ?? '';
      row.cells[column] = column === 'boosts' ? cell : cleanCell(cell);
      row.units[column] = unit;
    }
    const { name = '' } = row.cells;
    return { ...row, name: header.row === 0 ? name.replace(BULLET, '') : name };
  });
}
