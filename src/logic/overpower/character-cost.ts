import { ourStep, type Step } from '../working.ts';
import { priceCard, type Cost } from './price-card.ts';
import { resolveCharacter, type ResolvedCard } from './resolve-character.ts';
import type { Card, Character, Format } from './types.ts';

const priceFacts = ({ grid, fixedCost, koAbility, venture, extraGrid }: Card): string =>
  [grid, fixedCost, !!koAbility, venture ?? 0, extraGrid ?? 0].join();

/** The card table's doubt about this card, if it could change the price in this format. A correction settles it. */
export function costDoubts(card: ResolvedCard, format: Format): Step[] {
  const { listed, label } = card;
  if (!listed?.unsure || priceFacts(card) !== priceFacts(listed)) return [];
  const { text, affects } = listed.unsure;
  if (affects.includes('grid')) {
    return [ourStep(`${label}: ${text}`, listed.fixedCost ? 'ne-example-hydra' : 'ne-biggest-discounts')];
  }
  if (affects.includes('cost') && format === 'new-england') {
    return [ourStep(`${label}: ${text}`, text.includes('venture') ? 'ne-cap-venture-ability' : 'ne-cap-ko-ability')];
  }
  return [];
}

/** What a listed, corrected or custom character costs in the New England format. */
export function characterCost(character: Character): Cost {
  const card = resolveCharacter(character);
  return { ...priceCard(card), warnings: costDoubts(card, 'new-england') };
}
