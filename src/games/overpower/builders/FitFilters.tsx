import {
  type FitFilter,
  type FitOrder,
  GRID_SCORES,
  SPECIAL_KINDS,
  type SpecialKind,
} from '@tablejudge/logic/overpower';
import type { JSX } from 'preact';
import { Select, Tick } from '../../../calculators/fields.tsx';
import { LEVELS } from '../power-types.ts';

export const NO_FILTER: Required<FitFilter> = {
  least: [0, 0, 0, 0],
  kinds: [],
  fromReserve: false,
  saving: 0,
  order: 'dearest',
};

const ORDERS: [FitOrder, string][] = [
  ['dearest', 'Most expensive first'],
  ['cheapest', 'Cheapest first'],
  ...GRID_SCORES.map((score): [FitOrder, string] => [score, `Highest ${score}`]),
  ['attack', 'Biggest attack Special'],
  ['saving', 'Most saved by the cost cap'],
];

const atLeast = (numbers: number[]): [string, string][] => [
  ['0', 'Any'],
  ...numbers.map((each): [string, string] => [`${each}`, `${each}+`]),
];

/** How many of its conditions are on. The order is none. */
export const filtersOn = ({ least, kinds, fromReserve, saving }: Required<FitFilter>): number =>
  [...least, ...kinds, fromReserve, saving].filter(Boolean).length;

interface FitFiltersProps {
  filter: Required<FitFilter>;
  onChange: (filter: Required<FitFilter>) => void;
}

export function FitFilters({ filter, onChange }: FitFiltersProps): JSX.Element {
  const { least, kinds, fromReserve, saving, order } = filter;
  const change = (changes: FitFilter): void => onChange({ ...filter, ...changes });
  const count = filtersOn(filter);
  return (
    <div class="inputs">
      <Select label="Sort" options={ORDERS} value={order} onChange={(order) => change({ order })} />
      <details class="more">
        <summary>Filter{count > 0 && ` (${count} on)`}</summary>
        <div class="inputs">
          <div class="row scores">
            {GRID_SCORES.map((score, place) => (
              <Select
                label={score}
                options={atLeast(LEVELS.toReversed())}
                value={`${least[place]}`}
                onChange={(value) => change({ least: least.with(place, Number(value)) })}
              />
            ))}
          </div>
          <fieldset class="field">
            <legend>Has a Special of each kind</legend>
            <div class="chips kinds">
              {(Object.entries(SPECIAL_KINDS) as [SpecialKind, string][]).map(([kind, label]) => (
                <button
                  type="button"
                  aria-pressed={kinds.includes(kind)}
                  onClick={() =>
                    change({ kinds: kinds.includes(kind) ? kinds.filter((each) => each !== kind) : [...kinds, kind] })
                  }
                >
                  {label}
                </button>
              ))}
            </div>
          </fieldset>
          <Tick label="Can play from reserve" value={fromReserve} onChange={(fromReserve) => change({ fromReserve })} />
          <Select
            label="Points saved by New England's cost cap"
            options={atLeast(LEVELS.slice(0, 6))}
            value={`${saving}`}
            onChange={(value) => change({ saving: Number(value) })}
          />
        </div>
      </details>
      {count > 0 && (
        <button type="button" class="quiet" onClick={() => onChange({ ...NO_FILTER, order })}>
          Clear the filter
        </button>
      )}
    </div>
  );
}
