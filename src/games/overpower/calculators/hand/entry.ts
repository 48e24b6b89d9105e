import type { WholeDeck } from '@tablejudge/logic/overpower';
import { register } from '../../../../calculators/entry.ts';
import deckCss from '../../deck/deck.css?inline';
import css from '../../draw/draw.css?inline';
import { DRAW_RULINGS } from '../../draw/rulings.ts';
import { definition } from './definition.tsx';
import { lazy } from './lazy.ts';
import * as logic from './logic.ts';
import { handFrom } from './state-from.ts';

lazy.logic = logic;

// Neither pair looks alike, which is how they come to be missed.
const example: WholeDeck = {
  format: 'official',
  frontLine: [],
  basicCards: [
    { kind: 'power', type: 'Energy', level: 8, copies: 1 },
    { kind: 'power', type: 'Strength', level: 8, copies: 1 },
    { kind: 'power', type: 'Fighting', level: 5, copies: 1 },
    { kind: 'power', type: 'Intellect', level: 2, copies: 1 },
    { kind: 'teamwork', type: 'Energy', level: 6, copies: 1 },
  ],
  teamSpecials: ['magneto-repel-object'],
  activators: ['storm-iq', 'storm-neutralized-xm'],
};

export default register({
  definition,
  title: 'Hand check',
  summary: 'Which cards of a hand are duplicates, and by which ruling.',
  askedAs: ['duplicate checker', 'discard from this hand', 'disputed hand', 'duplicates in a hand', 'dupes'],
  order: 7,
  chapters: ['discarding'],
  alsoCites: DRAW_RULINGS,
  example,
  stateFrom: handFrom,
  styles: [deckCss, css],
});
