// The rules about Power and Universe cards.
import { listed } from '../../text/phrases.ts';
import { ourStep, step } from '../../working.ts';
import type { DeckCharacter } from '../battlesite/characters.ts';
import { POWER_TYPES, type PowerType } from '../knockout/hits.ts';
import type { Findings } from '../mend.ts';
import { homeBaseLimit } from '../team/check-team.ts';
import { copiesOf, fieldsIn, named, unwanted } from './draw-pile.ts';
import { wholeTeam, type BasicEntry, type ResolvedDeck } from './resolve-deck.ts';
import type { BasicCard, WholeDeck } from './types.ts';

type Pattern = Pick<BasicCard, 'kind' | 'type' | 'level'>;

/** The cards that a location's `forbids` means. */
const FORBIDDEN: Record<string, Pattern> = {
  'Training cards': { kind: 'training' },
  'MultiPower Power cards': { kind: 'power', type: 'MultiPower' },
};

/** The cards that fit a pattern, and those that are described too loosely to tell. */
function fitting({ basicCards }: ResolvedDeck, pattern: Pattern): Record<'surely' | 'perhaps', BasicEntry[]> {
  const facts = Object.keys(pattern) as (keyof Pattern)[];
  const possible = basicCards.filter((card) => facts.every((fact) => (card[fact] ?? pattern[fact]) === pattern[fact]));
  const surely = possible.filter((card) => facts.every((fact) => card[fact]));
  return { surely, perhaps: possible.filter((card) => !surely.includes(card)) };
}

/** A level 7 Any-Power Power card is One Per Deck. */
export function checkAnyPower(deck: ResolvedDeck, { problems, steps, unchecked }: Findings<WholeDeck>): void {
  const ruling = 'op-any-power-opd';
  const { surely, perhaps } = fitting(deck, { kind: 'power', type: 'Any-Power', level: 7 });
  const [first, ...more] = surely;
  if (copiesOf(surely) > 1) {
    const basicCards = deck.basicCards
      .filter((card) => !more.includes(card))
      .map((card) => (card === first ? { ...card.entry, copies: 1 } : card.entry));
    problems.push({
      ...step(`A level 7 Any-Power card is One Per Deck, and the deck has ${copiesOf(surely)}.`, ruling),
      fields: fieldsIn(deck, 'basicCards', surely),
      mend: { text: 'Keep one level 7 Any-Power card.', set: { basicCards } },
    });
  } else if (copiesOf([...surely, ...perhaps]) > 1) {
    const text = `Without a type and a level for ${named(perhaps)}, we cannot rule out a second level 7 Any-Power card.`;
    unchecked.push({ ...step(text, ruling), fields: fieldsIn(deck, 'basicCards', perhaps) });
  } else if (first) {
    steps.push(step('The deck has one level 7 Any-Power card, which is its limit.', ruling));
  }
}

/** Two Home Bases stop their team from using a kind of card. Neither says that the deck may not hold it. */
export function checkForbidden(deck: ResolvedDeck, { warnings }: Findings<WholeDeck>): void {
  const pattern = FORBIDDEN[deck.homeBase?.forbids ?? ''];
  const { surely } = pattern ? fitting(deck, pattern) : { surely: [] };
  if (!deck.homeBase || surely.length === 0) return;
  const text = `${homeBaseLimit(deck.homeBase)} The deck has ${copiesOf(surely)}, which will be unusable.`;
  warnings.push(unwanted(deck, 'basicCards', surely, ourStep(text, 'op-homebase-ability-compulsory')));
}

/** Beyonder, who has no grid, reaches every level. Any rating will do for a card of no one type. */
export function reaches(
  { card: { grid } }: DeckCharacter,
  { type, level = 0 }: Pick<BasicCard, 'type' | 'level'>,
): boolean {
  const place = POWER_TYPES.indexOf(type as PowerType);
  return grid.length === 0 || (place < 0 ? Math.max(...grid) : (grid[place] ?? 0)) >= Math.max(level, 1);
}

/** Warns of Power cards above every grid of a whole team. */
export function checkGrids(deck: ResolvedDeck, { steps, warnings }: Findings<WholeDeck>): void {
  const dead = deck.basicCards.filter(
    (card) => card.kind === 'power' && !deck.team.some((each) => reaches(each, card)),
  );
  if (dead.length === 0 || !wholeTeam(deck)) return;
  const cards = listed([...new Set(dead.map(({ label }) => `the ${label}`))], 'or');
  const text = `Nobody on the team is rated high enough to play ${cards}, unless an ability or another card helps.`;
  warnings.push(unwanted(deck, 'basicCards', dead, step(text, 'op-power-grid')));
  steps.push(ourStep('A Power card that nobody can play is a dead card, not an illegal one.', 'op-who-plays-specials'));
}

/** A card of no known kind can only be counted. */
export function noteUnknownKinds(deck: ResolvedDeck, { unchecked }: Findings<WholeDeck>): void {
  const unknown = deck.basicCards.filter(({ kind }) => kind === 'other');
  if (unknown.length === 0) return;
  const text = `We counted ${named(unknown)}, but cannot check a card of unknown kind.`;
  unchecked.push({ ...step(text, 'op-deck-size'), fields: fieldsIn(deck, 'basicCards', unknown) });
}
