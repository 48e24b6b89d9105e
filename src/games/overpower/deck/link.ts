import type { SetInputs } from '../../../calculators/definition.ts';
import { type LinkFormat, revise, type StateOf } from '../../../share/link-shape.ts';

const facts = {
  fields: {
    name: 'text',
    mainName: 'text',
    grid: { list: 'text' },
    koAbility: 'flag',
    venture: 'text',
    extraGrid: 'text',
    fixedCost: 'text',
    playsSpecialsOf: { list: { fields: { owner: 'text', only: { oneOf: ['all', 'non-opd', 'opd'] } } } },
  },
} as const;

/** A listed card has only its id, a custom card only its one set of facts, and a corrected card has both. */
const slot = { fields: { card: 'text', facts: { list: facts } } } as const;

const special = { fields: { owner: 'text', code: 'text', onePerDeck: 'flag', name: 'text' } } as const;

/** The team check and the Battlesite check once had links of their own, in this shape. */
const teamAndSite = {
  fields: {
    format: { oneOf: ['new-england', 'official'] },
    frontLine: { list: slot },
    reserve: { list: slot },
    homeBase: 'text',
    site: 'text',
    specials: { list: special },
    activators: { list: { fields: { slot, copies: 'count' } } },
    anyCharacterSpecials: 'flag',
    title: 'text',
  },
} as const;

/** A listed Special has only its `cardKey`, a custom one only what was typed, and a corrected one has both. */
const specialRow = { fields: { key: 'text', typed: { list: special }, copies: 'count' } } as const;

const basicRow = {
  fields: {
    kind: { oneOf: ['power', 'universe', 'training', 'teamwork', 'ally', 'other'] },
    type: { oneOf: ['', 'Energy', 'Fighting', 'Strength', 'Intellect', 'MultiPower', 'Any-Power'] },
    /** 0 where it is not given. */
    level: 'count',
    name: 'text',
    copies: 'count',
  },
} as const;

const firstDeckLink = {
  name: 'deck',
  shape: {
    fields: {
      ...teamAndSite.fields,
      specials: { list: specialRow },
      teamSpecials: { list: specialRow },
      mission: 'text',
      otherCards: { list: { fields: { key: 'text', copies: 'count' } } },
      basicCards: { list: basicRow },
      /** The ids of the characters whose printing a pasted list did not give. */
      assumed: { list: 'text' },
      /** How many lines of a pasted list are not in the deck. */
      skipped: 'count',
    },
  },
} as const;

const secondDeckLink = revise(
  firstDeckLink,
  {
    fields: {
      ...firstDeckLink.shape.fields,
      /** What else was assumed of a pasted list, until the reader has seen to it. */
      listNotes: { list: 'text' },
    },
  },
  (first) => ({ ...first, listNotes: [] }),
);

const thirdDeckLink = revise(
  secondDeckLink,
  {
    fields: {
      ...secondDeckLink.shape.fields,
      /** The cards whose chance of being drawn is asked for, each as the `cardKey` of its key in `drawOdds`. */
      wanted: { list: 'text' },
    },
  },
  (second) => ({ ...second, wanted: [] }),
);

export type DeckShape = typeof thirdDeckLink.shape;
/** What the team, Battlesite and deck checks and the draw odds are views of. */
export type DeckState = StateOf<DeckShape>;

/** A card's facts as they were typed. */
export type Facts = StateOf<typeof facts>;
/** One character, as the form holds it. */
export type Slot = StateOf<typeof slot>;
export type TypedSpecial = StateOf<typeof special>;
export type SpecialRow = StateOf<typeof specialRow>;
export type BasicRow = StateOf<typeof basicRow>;

/** The lists of cards that are no characters. */
export type ListName = 'specials' | 'teamSpecials' | 'basicCards' | 'otherCards';

/** What the parts of the forms take. */
export interface DeckProps {
  state: DeckState;
  set: SetInputs<DeckState>;
}

export const EMPTY_DECK: DeckState = {
  format: 'official',
  frontLine: [],
  reserve: [],
  homeBase: '',
  site: '',
  specials: [],
  activators: [],
  anyCharacterSpecials: false,
  title: '',
  teamSpecials: [],
  mission: '',
  otherCards: [],
  basicCards: [],
  assumed: [],
  skipped: 0,
  listNotes: [],
  wanted: [],
};

export const typedRow = (typed: TypedSpecial): SpecialRow => ({ key: '', typed: [typed], copies: 1 });

const migrate = (old: StateOf<typeof teamAndSite>): DeckState => ({
  ...EMPTY_DECK,
  ...old,
  specials: old.specials.map(typedRow),
});

export const deckLink: LinkFormat<DeckShape> = {
  ...thirdDeckLink,
  shared: { name: 'deck', merged: ['team', 'battlesite'].map((name) => ({ name, shape: teamAndSite, migrate })) },
};

/** Each view's name, and what its tab says. */
export const VIEWS = { team: 'Team', battlesite: 'Battlesite', deck: 'Whole deck', draw: 'Draw' };
export type ViewName = keyof typeof VIEWS;

/** Each format's name, as it reads within a sentence. */
export const FORMAT_NAMES = { 'new-england': 'New England', official: 'official' } as const;
