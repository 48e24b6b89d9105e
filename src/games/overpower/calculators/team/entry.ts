import type { Team } from '@tablejudge/logic/overpower';
import { register } from '../../../../calculators/entry.ts';
import budgetCss from '../../deck/budget.css?inline';
import deckCss from '../../deck/deck.css?inline';
import { stateFrom } from '../../deck/state-from.ts';
import { lazy } from '../../deck/lazy.ts';
import * as logic from '../../deck/logic.ts';
import css from './team.css?inline';
import { definition } from './definition.tsx';
import { givens } from './givens.ts';

lazy.logic = logic;

const example: Team = {
  format: 'official',
  frontLine: ['magneto-iq', 'deadpool-iq', 'jubilee-iq'],
  reserve: 'blue-beetle-jla',
  homeBase: 'omniverse',
};

export default register({
  definition,
  title: 'Team',
  summary:
    'What a team costs, whether it is legal in the official or the New England format, and who fits an empty place.',
  askedAs: [
    'who fits',
    'team builder',
    'find a character',
    'fourth character',
    'last team slot',
    'character with high Energy, Fighting, Strength or Intellect',
    'character with a negate',
    'cheap hero for the reserve',
    '4th hero for the points left',
  ],
  order: 3,
  chapters: [
    'team-building',
    'character-cost',
    'cost-caps',
    'clones-and-variants',
    'new-england-qa',
    'battlesites-and-home-bases',
  ],
  example,
  stateFrom,
  givens,
  styles: [deckCss, budgetCss, css],
});
