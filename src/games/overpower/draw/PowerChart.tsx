import type { PowerCards } from '@tablejudge/logic/overpower';
import { counted } from '@tablejudge/logic/text';
import type { JSX } from 'preact';
import { CARD_TYPES, LEVELS } from '../power-types.ts';

const COLUMN = 40;
const TALLEST = 110;
/** The height of one card, where there is room for that. */
const CARD = 18;

/** A column for each level, in the colours of its types, and how many of the cards each character can play. */
export function PowerChart({ total, loose, cells, usable }: PowerCards): JSX.Element | null {
  if (total === 0) return null;
  const columns = LEVELS.map((level) =>
    CARD_TYPES.flatMap((type) => cells.filter((cell) => cell.level === level && cell.type === type)),
  );
  const heightOf = (some: PowerCards['cells']): number => some.reduce((sum, { copies }) => sum + copies, 0);
  const most = Math.max(...columns.map(heightOf));
  const unit = Math.min(CARD, TALLEST / most);
  const floor = 16 + most * unit;
  const words = columns.flat().map(({ type, level, copies }) => `${copies} of ${type} ${level}`);
  return (
    <figure class="power-chart">
      <figcaption class="label">{counted(total, 'Power card')}, by level</figcaption>
      <svg viewBox={`0 0 ${COLUMN * LEVELS.length} ${floor + 20}`} role="img" aria-label={words.join(', ')}>
        {columns.map((column, place) => (
          <g transform={`translate(${COLUMN * place + COLUMN / 2} ${floor})`}>
            {column.map(({ type, copies }, below) => {
              const top = -heightOf(column.slice(0, below + 1)) * unit;
              return (
                <g data-type={type}>
                  <rect x="-16" y={top} width="32" height={copies * unit} />
                  {copies * unit > 11 && <text y={top + (copies * unit) / 2 + 4}>{type[0]}</text>}
                </g>
              );
            })}
            {column[0] && <text y={-heightOf(column) * unit - 4}>×{heightOf(column)}</text>}
            <text class="level" y="16">
              {place + 1}
            </text>
          </g>
        ))}
        <path d={`M0 ${floor}H${COLUMN * LEVELS.length}`} />
      </svg>
      <p class="note key">
        {CARD_TYPES.filter((type) => cells.some((cell) => cell.type === type)).map((type) => (
          <span data-type={type}>{type}</span>
        ))}
        {loose > 0 && `${loose} more with no type or level`}
      </p>
      {usable[0] && (
        <ul class="plain shares" aria-label="Power cards that each character can play">
          {usable.map(({ label, copies }) => (
            <li>
              <span>{label} can play</span> <progress max={total} value={copies} aria-hidden="true" /> <b>{copies}</b>
            </li>
          ))}
        </ul>
      )}
    </figure>
  );
}
