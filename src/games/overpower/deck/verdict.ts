// What the three verdicts share. A pasted list's doubts hold in every view.
import { characterById, type Format, type WholeDeck, mainNameBySlug, nameSlug } from '@tablejudge/logic/overpower';
import { counted, listed } from '@tablejudge/logic/text';
import { checkHeadline } from '../../../calculators/check-headline.ts';
import type { Headline } from '../../../calculators/definition.ts';
import { type DeckState, FORMAT_NAMES } from './link.ts';
import type { AssumedPrinting } from './result.ts';

type Checked = Record<'problems' | 'unchecked' | 'warnings', unknown[]> & { toChoose?: number };

/** `legal` names what passed. A line of a pasted list that was left out counts as not checked. */
export function verdictOf(check: Checked, { skipped }: DeckState, legal: string): Headline {
  if (check.toChoose) return { text: `Not legal yet: add ${counted(check.toChoose, 'character')}`, tone: 'unsure' };
  return checkHeadline({ ...check, unchecked: { length: check.unchecked.length + skipped } }, legal);
}

/** What follows a verdict that the other format would reverse. */
export const passesIn = (format: Format): string => ` No problem in the ${FORMAT_NAMES[format]} format.`;

export const hasDrawPile = ({ teamSpecials, otherCards, basicCards, mission }: DeckState): boolean =>
  !!(teamSpecials[0] || otherCards[0] || basicCards[0] || mission);

/** Those of a deck's characters whose printing was assumed. */
export function assumedIn(
  { frontLine, reserve, activators = [] }: WholeDeck,
  { assumed }: DeckState,
): AssumedPrinting[] {
  const characters = [...frontLine, reserve, ...activators];
  return [...new Set(assumed)].flatMap((card) => {
    const main = characters.includes(card) && mainNameBySlug(nameSlug(characterById(card)?.mainName ?? ''));
    return main ? { card, name: main.name, choices: main.cards.map((id) => ({ id })) } : [];
  });
}

export const assumedNote = (assumed: AssumedPrinting[]): string =>
  assumed[0] ? ` Printing assumed: ${listed(assumed.map(({ name }) => name))}.` : '';

export const skippedNote = ({ skipped }: DeckState): string =>
  skipped > 0 ? ` ${counted(skipped, 'line')} of the list left out.` : '';
