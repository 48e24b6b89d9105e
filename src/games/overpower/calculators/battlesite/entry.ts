import { type Battlesite, PLACES, type Special } from '@tablejudge/logic/overpower';
import { register } from '../../../../calculators/entry.ts';
import deckCss from '../../deck/deck.css?inline';
import { stateFrom } from '../../deck/state-from.ts';
import { lazy } from '../../deck/lazy.ts';
import { typedRow } from '../../deck/link.ts';
import * as logic from '../../deck/logic.ts';
import css from './battlesite.css?inline';
import { definition } from './definition.tsx';
import { givens } from './givens.ts';

lazy.logic = logic;

// The counts agree and the site is still illegal, which is the mistake that is hardest to see by eye.
const example: Battlesite<Special> = {
  format: 'official',
  site: 'morlock-tunnels',
  team: ['mr-fantastic-iq', 'invisible-woman-iq', 'thing-iq', 'namor-ps'],
  homeBase: 'four-freedoms-plaza',
  specials: [
    { owner: 'Morlocks', code: 'AA', onePerDeck: false, name: 'Sunder' },
    { owner: 'Morlocks', code: 'AN', onePerDeck: false, name: 'Erg' },
    { owner: 'Morlocks', code: 'DQ', onePerDeck: true, name: 'Masque' },
  ],
  activators: ['storm-neutralized-xm', 'storm-neutralized-xm', 'storm-neutralized-xm'],
};

export default register({
  definition,
  title: 'Battlesite',
  summary: 'Whether a Battlesite and its Activators are legal, and which sites hold the Specials that you want.',
  onHome: 'Is my Battlesite legal?',
  askedAs: [
    'Battlesite finder',
    'best Battlesite for a team',
    'choose or pick a Battlesite',
    'Battlesite with a negate',
    'site with an avoid',
    'location with these codes',
    'site with heal or draw cards',
  ],
  order: 4,
  chapters: ['battlesites-and-home-bases', 'clones-and-variants'],
  alsoCites: ['op-one-per-deck'],
  example,
  stateFrom: ({ team, specials, ...rest }: Battlesite<Special>) => ({
    ...stateFrom({ ...rest, frontLine: team.toSpliced(PLACES.frontLine, 1), reserve: team[PLACES.frontLine] }),
    // Typed rows can be drawn before the table of Specials has loaded.
    specials: specials.map(({ owner, code = '', onePerDeck = false, name = '' }) =>
      typedRow({ owner, code, onePerDeck, name }),
    ),
  }),
  givens,
  styles: [deckCss, css],
});
