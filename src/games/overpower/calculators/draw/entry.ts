import { type BasicCard, locationById, type WholeDeck } from '@tablejudge/logic/overpower';
import { register } from '../../../../calculators/entry.ts';
import deckCss from '../../deck/deck.css?inline';
import { example as checked } from '../../deck/example.ts';
import { lazy } from '../../deck/lazy.ts';
import * as logic from '../../deck/logic.ts';
import { stateFrom } from '../../deck/state-from.ts';
import css from '../../draw/draw.css?inline';
import { DRAW_RULINGS } from '../../draw/rulings.ts';
import types from '../../power-types.css?inline';
import formCss from '../deck/deck-check.css?inline';
import { definition } from './definition.tsx';

lazy.logic = logic;

const power = (type: BasicCard['type'], ...levels: number[]): BasicCard[] =>
  levels.map((level) => ({ kind: 'power', type, level, copies: 1 }));

// The deck check's example, with its Power cards spread over the levels, as a player would have them.
const example: WholeDeck = {
  ...checked,
  basicCards: [
    ...power('Energy', 2, 3, 4, 5, 6),
    { kind: 'power', type: 'Energy', level: 8, copies: 3 },
    ...power('Fighting', 1, 3, 4, 5, 6),
    { kind: 'power', type: 'Fighting', level: 7, copies: 2 },
    ...power('Strength', 2, 5),
    ...power('Intellect', 1, 6),
    ...power('MultiPower', 3, 4),
    ...power('Any-Power', 7),
    { kind: 'teamwork', type: 'Energy', level: 6, copies: 2 },
    { kind: 'teamwork', type: 'Fighting', level: 6, copies: 2 },
  ],
};

export default register({
  definition,
  title: 'Draw odds',
  summary: 'How many duplicates a first hand has, which cards cause them, and the chance of the cards that you want.',
  askedAs: [
    'opening hand odds',
    'starting hand probability',
    'first hand chance',
    'test draw',
    'sample hand',
    'hand simulator',
    'average duplicates',
    'Power card curve',
    'deal random cards',
    'how often I start with dupes',
  ],
  onHome: 'What will I draw?',
  order: 6,
  chapters: ['discarding'],
  alsoCites: DRAW_RULINGS,
  example,
  stateFrom,
  givens: ({ homeBase }, { cards }) => [
    `Home Base: ${locationById(homeBase)?.name ?? 'none'}.`,
    `Draw pile: ${cards.map(({ label, copies }) => `${copies} × ${label}`).join(', ')}.`,
  ],
  styles: [deckCss, formCss, types, css],
});
