import type { Character } from '@tablejudge/logic/jags';
import { register } from '../../../../calculators/entry.ts';
import css from './a-cost.css?inline';
import { definition } from './definition.tsx';
import { givens } from './givens.ts';
import { stateFrom } from './state-from.ts';

const example: Character = {
  powers: [
    { kind: 'attack', name: 'Six Shooter', cost: 9 },
    { kind: 'additive', name: 'Gunslinger', cost: 8, aCost: 4, boosts: ['Six Shooter'] },
    { kind: 'additive', name: 'Dead-Eye', cost: 4, aCost: 2, boosts: ['Six Shooter'] },
    { kind: 'attack', name: 'Katana', cost: 12 },
  ],
};

export default register({
  definition,
  title: 'A-Cost',
  summary: 'A worksheet for a whole character: the top attack, the AP paid for each power, and what is left.',
  onHome: 'What do my attacks cost?',
  order: 1,
  chapters: ['a-cost-basics', 'additives-and-weapons', 'mixed-abilities'],
  example,
  stateFrom,
  givens,
  styles: [css],
});
