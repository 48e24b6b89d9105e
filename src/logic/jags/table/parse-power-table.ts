import { InputError } from '../../input-error.ts';
import { requireObject, requireText } from '../../require.ts';
import { counted, listed } from '../../text/phrases.ts';
import { step, type Step, type Working } from '../../working.ts';
import type { Character, Power } from '../power.ts';
import { POWER_LIMIT, readPower } from '../read-powers.ts';
import { auditOf, floorShown, type AuditLine } from './audit.ts';
import { boostsOf } from './boosts.ts';
import { isBlank } from './cells.ts';
import { chosenCharacter } from './characters.ts';
import { rowsOf } from './columns.ts';
import { draftsOf } from './drafts.ts';
import { kindedRows, type KindedRow } from './kinds.ts';
import { entriesOf } from './outline.ts';
import { pricedRows } from './prices.ts';
import { choicesOf, isOpen, type Answers, type Question } from './questions.ts';
import { Report, type SkippedRow } from './report.ts';
import { gridOf } from './split.ts';
import { withoutTotals } from './totals.ts';

/** The most characters of text that `parsePowerTable` takes: 1 MB, which is more than any export holds. */
export const TEXT_LIMIT = 1_000_000;

/** The character that a table holds, and what it leaves to ask. It has a name, a budget or a floor only if it gives one. */
export interface PowerTable extends Working, Character {
  /** False while a question is open or no row is usable. Until then `powers` is a draft, and `attackCosts` refuses it. */
  complete: boolean;
  /** Those that are answered, and then the next one, if any is open. */
  questions: Question[];
  skipped: SkippedRow[];
  /** For a complete table with figures under Paid: each that differs from our bill. */
  audit?: AuditLine[];
}

/** Reads a character from a table or a list. To answer its `questions`, read the same text again with `answers`. */
export function parsePowerTable(text: string, options?: { answers?: Answers }): PowerTable {
  if (requireText(text, 'text', 'The table').length > TEXT_LIMIT) {
    throw new InputError('text', `The limit is 1 MB of text, and this has ${Math.ceil(text.length / 1000)} kB.`);
  }
  const report = new Report(requireObject(options?.answers ?? {}, 'answers', 'The answers'));
  const { settings, rows } = chosenCharacter(rowsOf(entriesOf(gridOf(text), report), report), report);
  if (rows.length === 0) throw new InputError('text', 'There are no powers under the header.');
  const { powers: untotalled, totals } = withoutTotals(rows, report);
  const drafts = draftsOf(pricedRows(untotalled, report), report);
  const skipped = askSkipped(report, drafts.length > 0);
  const character = { powers: powersOf(kindedRows(drafts, report), report), ...settings };

  const { questions } = report;
  const complete = drafts.length > 0 && !questions.some(isOpen);
  if (complete && character.minimumCost === undefined) Object.assign(character, floorShown(character, drafts, report));
  const audit = complete && auditOf(character, drafts, totals, report);
  return {
    ...character,
    complete,
    questions,
    skipped,
    ...(audit && { audit }),
    steps: complete ? [summaryOf(character.powers), ...report.steps] : report.steps,
    warnings: report.warnings,
  };
}

/** A bill that lacks a row is wrong, unless the reader says to leave it out. */
function askSkipped(report: Report, anyUsable: boolean): SkippedRow[] {
  // Until the columns are known, so is no row.
  if (report.questions.some((question) => question.id === 'columns' && isOpen(question))) return [];
  const skipped = report.skipped.sort((one, other) => one.row - other.row);
  const [first] = skipped;
  if (skipped.length > POWER_LIMIT) {
    throw new InputError('text', `Over ${POWER_LIMIT} rows are unusable. Row ${first?.row}: ${first?.cause}`);
  }
  if (first && anyUsable) {
    const them = skipped.length > 1 ? 'them' : 'it';
    const text = `${counted(skipped.length, 'row')} cannot be used. Fix the text, or go on without ${them}.`;
    report.ask({ id: 'skipped', text }, choicesOf({ leave: `Leave ${them} out` }));
  }
  return skipped;
}

function powersOf(rows: KindedRow[], report: Report): Power[] {
  const dashed = rows.filter(
    ({ kind, cells: { aCost }, prices }) =>
      kind !== 'other' && prices.cost > 0 && prices.aCost === undefined && aCost && isBlank(aCost),
  );
  const dash =
    dashed[0] &&
    report.ask(
      { id: 'dash', text: `What does "${dashed[0].cells.aCost}" under A-Cost mean, as for ${dashed[0].name}?` },
      choicesOf({ same: 'The same as the list price', zero: 'An A-Cost of 0' }),
    );
  const attacks = rows.filter(({ kind }) => kind === 'attack');
  return rows.flatMap((row) => {
    const { kind, names, prices, periodic } = row;
    const aCost = kind === 'other' || (dash === 'zero' && dashed.includes(row)) ? 0 : prices.aCost;
    const adds = kind === 'additive' && boostsOf(row, attacks, report);
    return names.map((name) => readPower({ kind, name, ...prices, aCost, periodic, ...adds } as Power, 'text'));
  });
}

function summaryOf(powers: Power[]): Step {
  const counts = Object.entries({ attack: 'attack', additive: 'additive', other: 'other power' }).flatMap(
    ([wanted, noun]) => {
      const { length } = powers.filter(({ kind }) => kind === wanted);
      return length > 0 ? counted(length, noun) : [];
    },
  );
  return step(`Read ${listed(counts)}.`, 'jags-additives');
}
