// How one cell of a power table is read and written.
import Papa from 'papaparse';
import { InputError } from '../input-error.ts';
import { nameKey } from './power.ts';

/** A spreadsheet would run text that starts like this. Apostrophes count, so that one can always be taken off again. */
const FORMULA = /^'*\s*[=+\-@]/;

/** Text that a spreadsheet will show and not run. */
export function asText(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text;
}

/** A cell without stray spacing, invisible marks, or the apostrophe that `asText` adds. */
export function cleanCell(cell: string): string {
  const text = cell
    .replace(/[\u200b\u200e\u200f\u2060\ufeff]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize();
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1).trim() : text;
}

/** Whether a cell is empty, or holds a mark that people use for "nothing". */
export function isBlank(cell: string): boolean {
  return /^(|[-–—]|n\/?a|none|null)$/i.test(cell);
}

/** `8`, `8.0`, `8 AP` or `+8 AP`. Three noughts after a mark could be thousands, so they are refused. */
export function readPoints(cell: string, label: string): { points: number; plus: boolean } | undefined {
  if (isBlank(cell)) return undefined;
  const [, plus, digits] = /^'?(\+)? ?(\d+)(?:[.,]00?)? ?(?:aps?)?$/i.exec(cell.normalize('NFKC')) ?? [];
  if (!digits) throw new InputError('text', `${label} must be a whole number of AP, not "${cell.slice(0, 40)}".`);
  return { points: Number(digits), plus: !!plus };
}

/** Yes or no, in the ways that people and spreadsheets write them. */
export function readYesOrNo(cell: string, label: string): boolean | undefined {
  if (/^(y|yes|t|true|1|x|✓|✔)$/i.test(cell)) return true;
  if (/^(n|no|f|false|0)$/i.test(cell)) return false;
  if (isBlank(cell)) return undefined;
  throw new InputError('text', `${label} must be Yes or No, not "${cell.slice(0, 40)}".`);
}

/** The Boosts cell for these attacks. A name that holds a semicolon is quoted. */
export function writeBoosts(names: string[]): string {
  return Papa.unparse([names.map(asText)], { delimiter: ';' });
}

/** The attacks that a Boosts cell names, and the names in it that are no attack's. */
interface Boosts {
  boosts: string[];
  unknown: string[];
}

/** A reader of Boosts cells for a table with these attacks. It tries each way of listing names until all are known. */
export function boostsReader(attacks: string[]): (cell: string) => Boosts {
  const byKey = new Map(attacks.map((name) => [nameKey(name), name]));
  const asExported = new Map(attacks.map((name) => [asText(name), name]));
  const look = (names: string[]): Boosts => {
    const boosts = new Set<string>();
    const unknown: string[] = [];
    for (const name of names) {
      const attack = asExported.get(name) ?? byKey.get(nameKey(cleanCell(name)));
      if (attack) boosts.add(attack);
      else if (cleanCell(name)) unknown.push(cleanCell(name));
    }
    return { boosts: [...boosts], unknown };
  };
  return (cell) => {
    const split = (delimiter: string): string[] => Papa.parse<string[]>(cell.trim(), { delimiter }).data.flat();
    let best = look(split(';'));
    for (const names of [() => [cell], () => split(','), () => cell.split(/[;,+&]| and /i)]) {
      if (best.unknown.length === 0) return best;
      const other = look(names());
      if (other.unknown.length === 0 || other.boosts.length > best.boosts.length) best = other;
    }
    if (best.boosts.length > 0) return best;
    if (/^all( attacks)?$/i.test(cleanCell(cell))) return look([...asExported.keys()]);
    return isBlank(cleanCell(cell)) ? look([]) : best;
  };
}
