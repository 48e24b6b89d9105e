import { MAX_SPECIALS } from '@tablejudge/logic/overpower';
import type { InputHTMLAttributes, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useFieldError } from '../../../../calculators/fields.tsx';
import { List, Remove } from '../../../../calculators/List.tsx';
import { memoRow } from '../../../../calculators/memo-row.ts';
import { type AtFault, problemAt, ProblemMark } from '../../deck/at-fault.tsx';
import type { SiteChoices } from '../../deck/choices.ts';
import { countOf } from '../../deck/Copies.tsx';
import { lazy } from '../../deck/lazy.ts';
import { type DeckProps, typedRow, type TypedSpecial } from '../../deck/link.ts';
import { MoreOnDemand } from '../../deck/MoreOnDemand.tsx';

/** A listed card, until the table of Specials has loaded. */
const UNKNOWN: TypedSpecial = { owner: '…', code: '…', onePerDeck: false, name: '' };

interface SpecialRowProps {
  row: TypedSpecial;
  title: string;
  copies: number;
  /** The first copy's place in the logic's input. */
  first: number;
  naming: boolean;
  problem: number;
  onChange: (changes: Partial<TypedSpecial>) => void;
  onRemove: () => void;
}

const SpecialRow = memoRow((props: SpecialRowProps): JSX.Element => {
  const { row, title, copies, first, naming, problem, onChange, onRemove } = props;
  const [error, attributes] = useFieldError(`specials[${first}].owner`);
  const disabled = row === UNKNOWN;
  const text = (field: 'owner' | 'code' | 'name', more: InputHTMLAttributes<HTMLInputElement>): JSX.Element => (
    <input
      type="text"
      class={field}
      aria-label={`${title}: ${field}`}
      spellcheck={false}
      disabled={disabled}
      value={row[field]}
      onInput={({ currentTarget }) => onChange({ [field]: currentTarget.value })}
      {...more}
    />
  );
  return (
    <div class="special">
      {text('owner', { placeholder: 'Whose?', ...attributes })}
      {text('code', { placeholder: 'Code', autocapitalize: 'characters' })}
      <label class="tick">
        <input
          type="checkbox"
          aria-label={`${title}: OPD (One Per Deck)`}
          disabled={disabled}
          checked={row.onePerDeck}
          onChange={({ currentTarget }) => onChange({ onePerDeck: currentTarget.checked })}
        />
        OPD
      </label>
      <Remove name={title} remove={onRemove} />
      {naming && text('name', { placeholder: 'Name' })}
      <small>
        {!naming && row.name} {copies !== 1 && <b>× {copies}</b>} <ProblemMark problem={problem} />
      </small>
      {error}
    </div>
  );
});

/** The Specials under the site. One tap on a character adds a Special of theirs, ready for its code. */
export function Specials({
  state,
  set,
  owners = [],
  note,
  problems,
}: DeckProps & AtFault & Partial<Pick<SiteChoices, 'owners' | 'note'>>): JSX.Element {
  const { specials } = state;
  const { logic } = lazy;
  const [naming, setNaming] = useState(false);
  return (
    <fieldset class="field rows specials">
      <legend>Specials under the site: {countOf(specials)}</legend>
      <MoreOnDemand label="Pick Specials by name" from={() => import('../../deck/AddSpecials.tsx')}>
        {({ AddSpecials }) =>
          countOf(specials) < MAX_SPECIALS ? (
            <AddSpecials {...{ state, set }} list="specials" />
          ) : (
            <p class="note">The site is full.</p>
          )
        }
      </MoreOnDemand>
      <List
        rows={specials}
        field="specials"
        most={MAX_SPECIALS}
        onChange={(rows, action) => set({ specials: rows }, action)}
        nameOf={(_, place) => `Special ${place + 1}`}
        adding={(add) => (
          <div class="chips" role="group" aria-label="Add a Special">
            {[...owners, { owner: '' }].map(({ owner, only }) => (
              <button
                type="button"
                key={owner}
                onClick={() =>
                  add(typedRow({ owner, code: '', onePerDeck: only === 'opd', name: '' }), owner ? '.code' : '.owner')
                }
              >
                + {owner || 'Other'} {only && <small>{only === 'opd' ? 'OPD' : 'not OPD'}</small>}
              </button>
            ))}
            {specials.length > 0 && (
              <button type="button" class="quiet" onClick={() => setNaming(!naming)}>
                {naming ? 'Hide name fields' : 'Show name fields'}
              </button>
            )}
          </div>
        )}
      >
        {(row, { place, name: title, replace, remove }) => {
          const { copies } = row;
          const first = countOf(specials.slice(0, place));
          const facts = row.typed[0] ?? logic?.specialByKey(row.key) ?? UNKNOWN;
          const edit = (changes: Partial<TypedSpecial>): void =>
            replace({ ...row, typed: [logic?.editSpecial(facts, changes, state.format) ?? { ...facts, ...changes }] });
          return (
            <SpecialRow
              {...{ title, copies, first, naming }}
              row={facts}
              problem={problemAt(problems, 'specials', first, copies)}
              onChange={edit}
              onRemove={copies > 1 ? () => replace({ ...row, copies: copies - 1 }) : remove}
            />
          );
        }}
      </List>
      {note && <p class="note">{note}</p>}
    </fieldset>
  );
}
