// A custom or corrected card's facts, as in "(custom: 7-5-3-5, KO, venture 2, plays Beast)": written and read.
import { entriesOf, restored, written, type Line } from './lines.ts';
import type { BorrowedSpecials, CorrectedCard } from '../types.ts';

/** What a list states about a custom or corrected card. */
export type Facts = Omit<CorrectedCard, 'card'>;

const ONLY = { opd: 'only OPD of ', 'non-opd': 'only non-OPD of ' };

/** Each fact that the card states, in a few words. */
export function writeFacts(facts: Facts): string {
  const { name, mainName, grid, fixedCost, koAbility, venture, extraGrid, playsSpecialsOf: plays } = facts;
  const borrowed = ({ owner, only }: BorrowedSpecials): string => `plays ${only ? ONLY[only] : ''}${written(owner)}`;
  return [
    grid && (grid.join('-') || 'no grid'),
    name != null && `name ${written(name)}`,
    mainName != null && `main name ${written(mainName)}`,
    fixedCost !== undefined && (fixedCost === null ? 'no fixed cost' : `fixed cost ${fixedCost}`),
    koAbility != null && (koAbility ? 'KO' : 'no KO'),
    venture != null && `venture ${venture}`,
    extraGrid != null && `extra grid ${extraGrid}`,
    plays && (plays.map(borrowed).join(', ') || 'plays no others'),
  ]
    .filter(Boolean)
    .join(', ');
}

/** The scores of a grid written as "7-5-3-5", "7/5/3/5", "7 5 3 5" or "E7 F5 S3 I5". */
export function readGrid(text: string): number[] | undefined {
  const isGrid = /^(?:e ?)?\d[-/ ]{1,3}(?:f ?)?\d[-/ ]{1,3}(?:s ?)?\d(?:[-/ ]{1,3}(?:i ?)?\d)?$/i.test(text);
  return isGrid ? text.match(/\d/g)?.map(Number) : undefined;
}

function readFact(text: string, line: Line, before: Facts): Facts | undefined {
  const after = (words: string): string | undefined => new RegExp(`^${words} (.+)$`, 'i').exec(text)?.[1];
  const lower = text.toLowerCase();
  const grid = lower === 'no grid' ? [] : readGrid(text);
  if (grid) return { grid };
  if (lower === 'ko' || lower === 'no ko') return { koAbility: lower === 'ko' };
  if (lower === 'no fixed cost') return { fixedCost: null };
  if (lower === 'plays no others') return { playsSpecialsOf: [] };

  const [, word, figure] = /^(?:fixed )?(cost|venture|extra grid) ([+-]?\d{1,3})$/.exec(lower) ?? [];
  if (word) return { [word === 'cost' ? 'fixedCost' : word === 'venture' ? word : 'extraGrid']: Number(figure) || 0 };
  const [name, mainName] = [after('name'), after('main name')];
  if (name) return { name: restored(name, line) };
  if (mainName) return { mainName: restored(mainName, line) };

  const [, limit, owner] = /^plays (?:only (opd|non-opd) of )?(.+)$/i.exec(text) ?? [];
  if (!owner) return undefined;
  const only = limit?.toLowerCase() as BorrowedSpecials['only'];
  const borrowed = { owner: restored(owner, line), ...(only && { only }) };
  return { playsSpecialsOf: [...(before.playsSpecialsOf ?? []), borrowed] };
}

/** The facts in a text, or else the part of it that is no fact. */
export function readFacts(text: string, line: Line): Facts | string {
  const facts: Facts = {};
  for (const entry of entriesOf(text)) {
    const fact = readFact(entry, line, facts);
    if (!fact) return restored(entry, line);
    Object.assign(facts, fact);
  }
  return facts;
}
