// What one character costs a team, in either format.
import { ourStep, step, type Step } from '../../working.ts';
import { allCharacters } from '../card-table.ts';
import { familyOf } from '../clones.ts';
import { priceCard, sumOf } from '../price-card.ts';
import { resolveCharacter, type ResolvedCard } from '../resolve-character.ts';
import type { Character, Format } from '../types.ts';

/** Where a character starts the game. */
export type Position = 'frontLine' | 'reserve';

/** A character, and what it costs in each position. */
export interface Recruit {
  given: Character;
  card: ResolvedCard;
  family: string;
  prices: Record<Position, number>;
  why: Record<Position, Step>;
}

type Prices = Pick<Recruit, 'prices' | 'why'>;

function inAnyPosition(price: number, why: Step): Prices {
  return { prices: { frontLine: price, reserve: price }, why: { frontLine: why, reserve: why } };
}

function newEnglandPrices(card: ResolvedCard): Prices {
  const { label } = card;
  const { gridCost, cap, frontLine, reserve, steps } = priceCard(card);
  // The working ends with the reserve price, unless a fixed or named cost overrides the cap.
  const last = steps.at(-1) as Step;
  if (last.ruling !== 'ne-reserve-cost') {
    return inAnyPosition(frontLine, {
      ...last,
      text: last.text.startsWith(`${label} costs`) ? last.text : `${label}: ${last.text}`,
    });
  }
  const lower = `the lower of grid cost ${gridCost} and cap ${cap}`;
  return {
    prices: { frontLine, reserve },
    why: {
      frontLine: step(`${label} costs ${frontLine} on the front line: ${lower}.`, 'ne-front-line-cost'),
      reserve: step(`${label} costs ${reserve} in reserve: ${lower} + 2.`, 'ne-reserve-cost'),
    },
  };
}

function officialPrices({ label, grid, fixedCost }: ResolvedCard, family: string): Prices {
  const counts = (price: number, reason: string, say = step, ruling = 'op-sum-deck-rule'): Prices =>
    inAnyPosition(price, say(`${label} counts ${price}: ${reason}.`, ruling));
  if (family === 'beyonder') return counts(fixedCost ?? 28, 'a fixed cost, as a four-grid character', ourStep);
  if (family === 'hydra' && fixedCost === 17) {
    return counts(17, "the card list's fixed cost", ourStep, 'ne-example-hydra');
  }
  return fixedCost ? counts(fixedCost, 'a fixed cost') : counts(sumOf(grid), grid.join(' + '));
}

/** Looks up and prices one character. */
export function recruit(given: Character, format: Format, path?: string): Recruit {
  const card = resolveCharacter(given, path);
  const family = familyOf(card.mainName, format);
  return { given, card, family, ...(format === 'official' ? officialPrices(card, family) : newEnglandPrices(card)) };
}

const pricedTables: Partial<Record<Format, Recruit[]>> = {};

/** Every listed card with its prices, dearest first. */
export function allRecruits(format: Format): Recruit[] {
  return (pricedTables[format] ??= allCharacters()
    .map(({ id }) => recruit(id, format))
    .sort((a, b) => b.prices.frontLine - a.prices.frontLine || b.prices.reserve - a.prices.reserve));
}
