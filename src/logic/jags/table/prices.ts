// Reads a row's figures, and settles what a price buys: one Level or all, one copy or all.
import { InputError } from '../../input-error.ts';
import { listed } from '../../text/phrases.ts';
import { parseLevels, requireLevels } from '../levels.ts';
import type { Power } from '../power.ts';
import { POWER_LIMIT } from '../read-powers.ts';
import { isBlank, LONGEST, priceIn, quoted, type Price, type Unit } from './cells.ts';
import type { Row } from './columns.ts';
import { choicesOf } from './questions.ts';
import type { Report } from './report.ts';

/** A row with the prices of one copy of its power. */
export interface PricedRow extends Row {
  prices: Pick<Power, 'cost' | 'aCost' | 'levels' | 'costIsTotal'>;
  copies: number;
  /** Whether either price has a plus sign. */
  plus: boolean;
}

interface Figures extends Row {
  cost: Price;
  aCost?: Price;
  levels?: number;
  count: number;
  /** The name without a count in it. */
  single: string;
}

const LEVEL_WORD = /\b(?:levels?|lvls?|lv)(?![a-z])\.?/i;

/** "Gunslinger L2", "Cleave (Level ½)". */
const LEVEL_IN_NAME = /\b(?:l|lvl?|level) ?([\d½][\d½.,/ ]{0,6})\)?$/i;

/** "2x Gun", "2 Guns", "Gun ×2", "Gun (x2)". */
const COUNT_IN_NAME = /^(\d\d?) ?[x×] |^([2-9]) (?=\p{L}.*s$)| \(?(?:[x×] ?(\d\d?)|(\d\d?)[x×])\)?$/iu;

const byLevel = (price?: Price): boolean => !!price?.unit?.endsWith('level');

function priceUnder({ cells, units }: Row, column: 'cost' | 'aCost', label: string): Price | undefined {
  const cell = cells[column] ?? '';
  const price = priceIn(cell.replace(column === 'cost' ? /^free$/i : /^none$/i, '0'));
  if (price && price.points % 1 === 0) return { ...price, unit: price.unit ?? units[column] };
  if (isBlank(cell) || (column === 'aCost' && /^same$/i.test(cell))) return undefined;
  throw new InputError('text', `${label} must be a whole number of AP, not ${quoted(cell)}.`);
}

function statedLevels({ cells: { levels = '', halfLevels = '' } }: Row): number | undefined {
  const cell = levels
    .slice(0, LONGEST)
    .replace(LEVEL_WORD, '')
    .replace(/^half$/i, '½');
  const halves = isBlank(halfLevels) ? 0 : Number(halfLevels);
  const whole = isBlank(cell) || (cell === '0' && halves) ? undefined : parseLevels(cell, 'text');
  return halves === 0 ? whole : requireLevels((whole ?? 0) + halves / 2, 'text');
}

function figuresOf(row: Row): Figures {
  const aCost = priceUnder(row, 'aCost', 'A-Cost');
  const cost = priceUnder(row, 'cost', 'Cost') ?? (isBlank(row.cells.aCost ?? '') ? undefined : aCost);
  if (!cost) throw new InputError('text', 'It has no price in the price column.');
  const hints = row.exported ? '' : row.name;
  const named = [cost, aCost].some(byLevel) ? LEVEL_IN_NAME.exec(hints)?.[1] : undefined;
  const levels = statedLevels(row) ?? parseLevels(named ?? '', 'text');
  if (!levels && [cost.unit, aCost?.unit].includes('half-level')) {
    throw new InputError('text', 'Its price is for each half-Level. Say how many Levels it has.');
  }
  const [mark = '', ...counts] = COUNT_IN_NAME.exec(hints) ?? [];
  const quantity = isBlank(row.cells.quantity ?? '') ? (counts.find(Boolean) ?? '1') : (row.cells.quantity ?? '');
  const count = priceIn(quantity.replace(/^[x×]|[x×]$/i, ''))?.points ?? 0;
  if (count < 1 || count > POWER_LIMIT || count % 1) {
    throw new InputError('text', `A quantity runs from 1 to ${POWER_LIMIT}, and this is ${quoted(quantity)}.`);
  }
  return { ...row, cost, aCost, levels, count, single: row.name.replace(mark, '') };
}

/** What the prices buy that stand beside Levels and do not say. */
function askUnit(rows: Figures[], report: Report): Unit | undefined {
  for (const { name, cost, aCost, levels = 1, cells } of rows) {
    const price = [cost, aCost].find((each) => each?.points && !each.unit);
    if (!price || (levels === 1 && !cells.halfLevels)) continue;
    const { points } = price;
    const text = `Are the prices for one Level, or already totals? ${name} is at Level ${levels}, with ${price === cost ? 'a price' : 'an A-Cost'} of ${points}.`;
    const choices = choicesOf({
      level: `For one Level: ${points * levels} AP in all`,
      ...(cells.halfLevels && { 'half-level': `For a half-Level: ${2 * points * levels} AP in all` }),
      whole: `Totals: ${points} AP in all`,
    });
    return report.ask({ id: 'levels', text }, choices) as Unit | undefined;
  }
  return undefined;
}

/** An empty cell under Levels says that a power has none, unless its own price is by the Level. */
function askOneLevel(rows: Figures[], report: Report): void {
  const unsaid = rows.filter(({ cost, aCost, levels, cells }) => {
    const prices = 'levels' in cells ? [priceIn(cells.cost ?? ''), priceIn(cells.aCost ?? '')] : [cost, aCost];
    return !levels && prices.some(byLevel);
  });
  if (unsaid.length === 0) return;
  const text = `Priced by the Level, with no Levels given: ${listed(unsaid.map(({ name }) => name))}. If any has more than one, add its Levels to the text.`;
  report.ask({ id: 'one-level', text }, choicesOf({ yes: 'Each has one Level' }));
}

function askCopies(rows: Figures[], report: Report): unknown {
  const row = rows.find(({ count }) => count > 1);
  if (!row) return undefined;
  const { single, count, cost } = row;
  return report.ask(
    { id: 'copies', text: `What does a quantity mean? ${single} has one of ${count}, and a price of ${cost.points}.` },
    choicesOf({
      each: `${count} powers at ${cost.points} AP each`,
      shared: `${count} powers for ${cost.points} AP together`,
      one: `One power at ${cost.points} AP`,
    }),
  );
}

export function pricedRows(rows: Row[], report: Report): PricedRow[] {
  const figures = report.eachRow(rows, figuresOf);
  const unsaid = askUnit(figures, report) ?? 'level';
  askOneLevel(figures, report);
  const counting = askCopies(figures, report);
  return figures.map(({ cost, aCost, levels, count, single, ...row }) => {
    const costIsTotal =
      !!levels && [cost, ...(aCost?.points ? [aCost] : [])].some(({ unit = unsaid }) => unit === 'whole');
    const pointsOf = ({ points, unit = unsaid }: Price): number => {
      const perLevel = levels && unit === 'half-level' ? 2 * points : points;
      return (costIsTotal && unit !== 'whole' ? perLevel * levels : perLevel) / (counting === 'shared' ? count : 1);
    };
    const copies = counting === 'one' ? 1 : count;
    return {
      ...row,
      name: copies > 1 ? single : row.name,
      prices: { cost: pointsOf(cost), aCost: aCost && pointsOf(aCost), levels, costIsTotal },
      copies,
      plus: cost.plus || !!aCost?.plus,
    };
  });
}
