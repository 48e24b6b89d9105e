import { locationById } from '@tablejudge/logic/overpower';
import { register } from '../../../../calculators/entry.ts';
import deckCss from '../../deck/deck.css?inline';
import { example } from '../../deck/example.ts';
import { lazy } from '../../deck/lazy.ts';
import * as logic from '../../deck/logic.ts';
import { stateFrom } from '../../deck/state-from.ts';
import css from '../../draw/draw.css?inline';
import { DRAW_RULINGS } from '../../draw/rulings.ts';
import types from '../../power-types.css?inline';
import formCss from '../deck/deck-check.css?inline';
import { definition } from './definition.tsx';

lazy.logic = logic;

export default register({
  definition,
  title: 'Draw odds',
  summary: 'How many duplicates a first hand has, which cards cause them, and the chance of the cards that you want.',
  order: 6,
  chapters: ['discarding'],
  // The deck's form can say why no Activators fit.
  alsoCites: [...DRAW_RULINGS, 'battlesites-and-home-bases'],
  example,
  stateFrom,
  givens: ({ homeBase }, { cards }) => [
    `Home Base: ${locationById(homeBase)?.name ?? 'none'}.`,
    `Draw pile: ${cards.map(({ label, copies }) => `${copies} × ${label}`).join(', ')}.`,
  ],
  styles: [deckCss, formCss, types, css],
});
