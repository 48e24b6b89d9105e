import { register } from '../../../../calculators/entry.ts';
import css from './cost-cap.css?inline';
import { definition } from './definition.tsx';
import { stateFrom } from './state-from.ts';

export default register({
  definition,
  title: 'Cost cap',
  summary: "A character's New England price, on the front line and in reserve.",
  onHome: 'What does this character cost?',
  order: 1,
  chapters: ['cost-caps', 'character-cost'],
  alsoCites: ['ne-biggest-discounts'],
  example: 'banshee-iq',
  stateFrom,
  styles: [css],
});
