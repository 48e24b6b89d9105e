// Loaded on demand: the cards that an empty place can take. A tap puts one there.
import {
  abilityOf,
  characterById,
  effectOf,
  findFits,
  type FoundFit,
  GRID_SCORES,
  type ListedCard,
  PLACES,
  type Position,
  specialById,
  usesCostCaps,
} from '@tablejudge/logic/overpower';
import { counted } from '@tablejudge/logic/text';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { evaluate } from '../../../calculators/evaluate.ts';
import { Choice } from '../../../calculators/fields.tsx';
import { adoptStyles } from '../../../styles/adopt.ts';
import type { DeckProps } from '../deck/link.ts';
import { slotOf } from '../deck/slots.ts';
import { POSITIONS } from '../deck/TeamSection.tsx';
import { teamOf } from '../deck/to-logic.ts';
import types from '../power-types.css?inline';
import { setOf } from '../set-of.ts';
import css from './builders.css?inline';
import { FitFilters, filtersOn, NO_FILTER } from './FitFilters.tsx';
import { useKept } from './use-kept.ts';

adoptStyles(types + css);

const SHOWN = { first: 6, more: 24 };

function Fit({ id, price, saving, specials, showsSaving }: FoundFit & { showsSaving: boolean }): JSX.Element {
  const { name, grid } = characterById(id) as ListedCard;
  return (
    <>
      <span>
        {name} <small>{setOf(id)}</small>{' '}
        <span
          class="scores"
          role="img"
          aria-label={grid.map((score, place) => `${GRID_SCORES[place]} ${score}`).join(', ') || 'Any grid'}
        >
          {grid[0] ? grid.map((score, place) => <i data-type={GRID_SCORES[place]}>{score}</i>) : 'Any grid'}
        </span>{' '}
        {abilityOf(id) && <small class="effect">{abilityOf(id)}</small>}{' '}
        {specials.map((special) => (
          <small class="effect">
            <em>{specialById(special)?.name}:</em> {effectOf(special)}
          </small>
        ))}
      </span>{' '}
      <b>
        {price} <small>{showsSaving && saving > 0 ? `cap saves ${saving}` : 'points'}</small>
      </b>
    </>
  );
}

export function WhoFits({ state, set }: DeckProps): JSX.Element | null {
  const [wanted, want] = useState<Position>('frontLine');
  const [filter, setFilter] = useKept('fit-filter', NO_FILTER);
  const [shown, show] = useState(SHOWN.first);
  const empty = POSITIONS.filter(([position]) => state[position].length < PLACES[position]);
  const [position = wanted] = empty.find(([each]) => each === wanted) ?? empty[0] ?? [];
  const { result: fits, errors } = useMemo(
    () => evaluate((deck, read) => findFits(teamOf(deck, read), position, filter), state),
    [state.format, state.frontLine, state.reserve, state.homeBase, position, filter],
  );
  const showsSaving = usesCostCaps(state.format) || filter.saving > 0 || filter.order === 'saving';
  function add(id: string, button: HTMLElement): void {
    // With the last place filled this list goes, and the reader would be left far below the team.
    const form = button.closest('.on-demand')?.parentElement;
    if (state.frontLine.length + state.reserve.length + 1 === PLACES.frontLine + PLACES.reserve)
      requestAnimationFrame(() => form?.scrollIntoView());
    show(SHOWN.first);
    set({ [position]: [...state[position], slotOf(id)] }, `adding ${characterById(id)?.name}`);
  }
  return (
    <fieldset class="field rows fits">
      <legend>
        Who fits {position === 'reserve' ? 'in reserve' : 'on the front line'}
        {fits && `: ${counted(fits.length, 'card')}`}
      </legend>
      {empty.length > 1 && (
        <Choice label={<span class="unseen">Place to fill</span>} options={empty} value={position} onChange={want} />
      )}
      <FitFilters filter={filter} onChange={(changed) => (setFilter(changed), show(SHOWN.first))} />
      <p class="note" aria-live="polite">
        {!fits
          ? `First fix this: ${[...errors.values()][0]}`
          : filtersOn(filter) > 0
            ? `With this filter: ${fits[0] ? counted(fits.length, 'card') : 'no card'}.`
            : !fits[0] && 'No listed card can complete this team. Change a character or the Home Base.'}
        {showsSaving &&
          !usesCostCaps(state.format) &&
          ' The prices are official. The cap saves points only in New England.'}
      </p>
      <ul class="plain">
        {fits?.slice(0, shown).map((fit) => (
          <li key={fit.id}>
            <button type="button" class="card-button" onClick={({ currentTarget }) => add(fit.id, currentTarget)}>
              <Fit {...fit} showsSaving={showsSaving} />
            </button>
          </li>
        ))}
      </ul>
      {fits && fits.length > shown && (
        <button type="button" class="quiet" onClick={() => show(shown + SHOWN.more)}>
          Show more
        </button>
      )}
    </fieldset>
  );
}
