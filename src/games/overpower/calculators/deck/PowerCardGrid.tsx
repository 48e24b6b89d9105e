import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Choice } from '../../../../calculators/fields.tsx';
import { adoptStyles } from '../../../../styles/adopt.ts';
import { countOf } from '../../deck/Copies.tsx';
import type { BasicRow, DeckProps } from '../../deck/link.ts';
import types from '../../power-types.css?inline';
import { CARD_TYPES, LEVELS } from '../../power-types.ts';
import css from './power-card-grid.css?inline';

adoptStyles(types + css);

const STEPS = [
  ['1', '+1'],
  ['2', '+2'],
  ['3', '+3'],
  ['-1', '−1'],
] as const;

const HEADINGS = ['E', 'F', 'S', 'I', 'Multi', 'Any'];

type Cell = Pick<BasicRow, 'type' | 'level'>;

const isIn = (cell: Cell, { kind, type, level }: BasicRow): boolean =>
  kind === 'power' && type === cell.type && level === cell.level;

/** The rows with this many in a cell. A pasted list may have named some of its cards, and those are the last to go. */
function withCount(rows: BasicRow[], cell: Cell, count: number): BasicRow[] {
  const plain = rows.find((row) => isIn(cell, row) && !row.name) ?? { kind: 'power', ...cell, name: '', copies: 0 };
  const counts = new Map<BasicRow, number>();
  let left = count;
  for (const row of rows.filter((each) => isIn(cell, each) && each !== plain)) {
    counts.set(row, Math.min(left, row.copies));
    left -= Math.min(left, row.copies);
  }
  counts.set(plain, left);
  return (rows.includes(plain) ? rows : [...rows, plain]).flatMap((row) => {
    const copies = counts.get(row) ?? row.copies;
    return copies === row.copies && copies > 0 ? row : copies > 0 ? { ...row, copies } : [];
  });
}

/** Power cards by level and type. A tap changes a cell's count, and a digit sets it. */
export function PowerCardGrid({ state: { basicCards }, set }: DeckProps): JSX.Element {
  const [step, setStep] = useState<(typeof STEPS)[number][0]>('1');
  // A new deck or hand starts with one card a tap.
  useEffect(() => void (basicCards[0] || setStep('1')), [!basicCards[0]]);
  function button(cell: Cell): JSX.Element {
    const count = countOf(basicCards.filter((row) => isIn(cell, row)));
    const change = (to: number): void =>
      void (to >= 0 && to !== count && set({ basicCards: withCount(basicCards, cell, to) }));
    return (
      <button
        type="button"
        data-name={cell.type.charAt(0) + cell.level}
        data-type={count > 0 ? cell.type : undefined}
        aria-label={`${step === '-1' ? 'Remove' : 'Add'} ${cell.type} ${cell.level}${count > 0 ? `: has ${count}` : ''}`}
        onClick={() => change(count + Number(step))}
        onKeyDown={({ key, ctrlKey, metaKey, altKey }) =>
          /^\d$/.test(key) && !(ctrlKey || metaKey || altKey) && change(Number(key))
        }
      >
        {count || ''}
      </button>
    );
  }
  return (
    <>
      <Choice label="Each tap" options={STEPS} value={step} onChange={setStep} />
      <table class="power-cards" aria-label="Power cards by level and type">
        <thead>
          <tr>
            <th scope="col">
              <span class="unseen">Level</span>
            </th>
            {CARD_TYPES.map((type, place) => (
              <th scope="col" data-type={type}>
                <abbr title={type}>{HEADINGS[place]}</abbr>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {LEVELS.map((level) => (
            <tr>
              <th scope="row">{level}</th>
              {CARD_TYPES.map((type) => (
                <td>{button({ type, level })}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
