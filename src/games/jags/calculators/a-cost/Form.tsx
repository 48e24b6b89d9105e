import { type AttackCosts, POWER_LIMIT } from '@tablejudge/logic/jags';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { FormProps } from '../../../../calculators/definition.ts';
import { TextField, Tick } from '../../../../calculators/fields.tsx';
import { List } from '../../../../calculators/List.tsx';
import { filledRows, isAttack } from './character-of.ts';
import { Fold } from './Fold.tsx';
import type { ACostState, Kind, Row } from './link.ts';
import { ofKind, PowerRow } from './PowerRow.tsx';

export function Form(props: FormProps<ACostState, AttackCosts>): JSX.Element {
  const { state, set, result } = props;
  const { rows } = state;
  const filled = filledRows(rows);
  const fresh = (kind: Kind): Row => {
    // An id that some additive still boosts must not pass to a new attack.
    const id = Math.max(-1, ...rows.flatMap(({ id, boosts }) => [id, ...boosts])) + 1;
    return {
      id,
      name: '',
      cost: '',
      aCost: '',
      unarmed: false,
      boosts: [],
      levels: '',
      pricedFor: 'unsaid',
      ...ofKind(kind),
    };
  };

  const attacks = filled.filter(isAttack);
  const attackNames = useMemo(() => attacks, [JSON.stringify(attacks, ['id', 'name'])]);

  return (
    <>
      <div class="row character">
        <TextField label="Character" value={state.name} onChange={(name) => set({ name })} />
        <TextField
          label="AP budget"
          numeric
          field="budget"
          value={state.budget}
          onChange={(budget) => set({ budget })}
        />
      </div>
      <List
        class="powers"
        rows={rows}
        most={POWER_LIMIT}
        onChange={(changed, action) => set({ rows: changed }, action)}
        nameOf={({ name }) => name || 'New power'}
        adding={(add) => (
          <div class="actions">
            {(['attack', 'additive', 'other'] as const).map((kind) => (
              <button type="button" onClick={() => add(fresh(kind))}>
                Add {kind}
              </button>
            ))}
          </div>
        )}
      >
        {(row, tools) => (
          <PowerRow
            {...tools}
            row={row}
            field={`powers[${filled.indexOf(row)}]`}
            paid={result?.powers[filled.indexOf(row)]?.paid}
            attacks={attackNames}
          />
        )}
      </List>
      <Tick label="Floor of 1: never round a cost down to 0" value={state.floor} onChange={(floor) => set({ floor })} />
      <Fold label="Import or export a table, or print" load={() => import('./Transfer.tsx')} props={props} />
    </>
  );
}
