import type { Challenge } from '@tablejudge/logic/cosmic-encounter';
import { register } from '../../../../calculators/entry.ts';
import css from '../challenge.css?inline';
import { definition } from './definition.tsx';
import { givens } from './givens.ts';
import { stateFrom } from './state-from.ts';

export default register({
  definition,
  title: 'Overkill',
  summary: 'Who wins a challenge, and who draws how many cards from whom.',
  onHome: 'Who wins, and who draws cards?',
  order: 1,
  chapters: ['overkill-basics', 'kickers-and-consolation', 'powers-and-edicts'],
  alsoCites: ['ce-odyssey-overkill'],
  example: { offense: { card: 'overkill', tokens: 4 }, defense: { card: 'compromise', tokens: 3 } } as Challenge,
  stateFrom,
  givens,
  styles: [css],
});
