import { register } from '../../../../calculators/entry.ts';
import budgetCss from '../../deck/budget.css?inline';
import deckCss from '../../deck/deck.css?inline';
import { example } from '../../deck/example.ts';
import { stateFrom } from '../../deck/state-from.ts';
import { lazy } from '../../deck/lazy.ts';
import * as logic from '../../deck/logic.ts';
import { DRAW_RULINGS } from '../../draw/rulings.ts';
import css from './deck-check.css?inline';
import { definition } from './definition.tsx';

lazy.logic = logic;

export default register({
  definition,
  title: 'Deck check',
  summary: 'One verdict on a team, its Home Base, its Battlesite and its draw pile. Paste a list, or pick the cards.',
  askedAs: [
    'deck builder',
    'build a deck',
    'legal deck',
    'validate a deck list',
    'deck sheet',
    'paste a decklist for errors',
    'tournament deck',
  ],
  onHome: 'Is my deck legal?',
  order: 2,
  chapters: ['battlesites-and-home-bases', 'starting-a-game', 'team-building', 'clones-and-variants'],
  alsoCites: [
    'character-cost',
    'cost-caps',
    'ne-biggest-discounts',
    'op-any-power-opd',
    'op-aspects',
    ...DRAW_RULINGS,
    'op-event-deck-limit',
    'op-homebase-ability-compulsory',
    'op-meta-102',
    'op-power-grid',
    'op-who-plays-specials',
  ],
  example,
  stateFrom,
  styles: [deckCss, budgetCss, css],
});
