import { type Cost, REQUIRED_SCORES } from '@tablejudge/logic/overpower';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { FormProps } from '../../../../calculators/definition.ts';
import { SignedField, TextField, Tick } from '../../../../calculators/fields.tsx';
import { More } from '../../../../calculators/More.tsx';
import { CardPicker } from '../../picker/CardPicker.tsx';
import { setOf } from '../../set-of.ts';
import { splitGrid } from '../../typed-grid.ts';
import { cardFields } from './card-fields.ts';
import type { CostCapState } from './link.ts';

export const SCORES = [
  ['energy', 'Energy'],
  ['fighting', 'Fighting'],
  ['strength', 'Strength'],
  ['intellect', 'Intellect'],
] as const;

export function Form({ state, set }: FormProps<CostCapState, Cost>): JSX.Element {
  const scores = useRef<HTMLDivElement>(null);
  // An ability that came with a listed card outlives a corrected score, and goes when the card becomes another.
  const abilityIsListed = useRef(false);
  if (state.card) abilityIsListed.current = true;
  const ownGrid = !state.card && SCORES.some(([score]) => state[score]);
  const rename = (name: string): void => {
    const blank = cardFields({ name, grid: [] });
    const grid = ownGrid && Object.fromEntries(SCORES.map(([score]) => [score, state[score]]));
    set(abilityIsListed.current ? { ...blank, ...grid } : { name });
    abilityIsListed.current = false;
  };
  // With a number changed it is no longer the listed card, whose set and doubts must not be quoted with it.
  const correct = (changes: Partial<CostCapState>): void => set({ ...changes, card: '' });
  const setAbility = (changes: Partial<CostCapState>): void => {
    abilityIsListed.current = false;
    correct(changes);
  };
  const setScore = (score: (typeof SCORES)[number][0], text: string): void => {
    const grid = splitGrid(text, state[score]);
    correct(grid ? { energy: grid[0], fighting: grid[1], strength: grid[2], intellect: grid[3] } : { [score]: text });
  };
  return (
    <>
      <CardPicker
        label="Character"
        field="name"
        value={state.name}
        onlyByChoice={ownGrid}
        onChange={rename}
        onPick={(card) => set(cardFields(card, card.id), ownGrid ? `picking ${card.name}` : undefined)}
        onCustom={(name) => (rename(name), scores.current?.querySelector('input')?.focus())}
      />
      <div class="row" ref={scores}>
        {SCORES.map(([score, label], place) => (
          <TextField
            numeric
            selectOnFocus
            label={label}
            field={`grid[${place}]`}
            placeholder={place < REQUIRED_SCORES ? undefined : 'none'}
            value={state[score]}
            onChange={(text) => setScore(score, text)}
          />
        ))}
      </div>
      <span class="note">
        {state.card
          ? `The ${setOf(state.card)} card. Correct any number that differs.`
          : 'Pick a card, or type your own numbers.'}
      </span>
      <More label="Inherent ability" inUse={state.koAbility || !!(state.venture + state.extraGrid + state.fixedCost)}>
        <Tick
          label={'It has the word "KO" in it'}
          value={state.koAbility}
          onChange={(koAbility) => setAbility({ koAbility })}
        />
        <div class="row">
          <SignedField
            label="Venture"
            field="venture"
            value={state.venture}
            onChange={(venture) => setAbility({ venture })}
          />
          <TextField
            numeric
            label="Extra grid points"
            field="extraGrid"
            value={state.extraGrid}
            onChange={(extraGrid) => setAbility({ extraGrid })}
          />
          <TextField
            numeric
            label="Fixed cost"
            field="fixedCost"
            value={state.fixedCost}
            onChange={(fixedCost) => setAbility({ fixedCost })}
          />
        </div>
      </More>
    </>
  );
}
