import { allAliens, allVariantCards } from '@tablejudge/logic/cosmic-encounter';
import type { GameParts } from '../game-parts.ts';
import { KIT_PATH, WHO_MAY_ACT_PATH } from './cards/addresses.ts';
import { ALIEN_LIST, alienCard, flareCard, NAME_SHOWN_BY } from './cards/alien.ts';
import { VARIANT_LISTS, variantCard } from './cards/variant-card.ts';

export default {
  lookUps: [
    { path: KIT_PATH, title: 'Overkill kit', summary: 'How many to add, a sheet to print, and a reference card.' },
    ALIEN_LIST,
    { path: WHO_MAY_ACT_PATH, title: 'Who may act?', summary: "Your table's aliens, phase by phase." },
    ...Object.values(VARIANT_LISTS),
  ],
  cards: () => [
    ...allAliens().flatMap((alien) => [alienCard(alien), flareCard(alien, 'wild'), flareCard(alien, 'super')]),
    ...allVariantCards().map(variantCard),
  ],
  syntax: { nameShownBy: NAME_SHOWN_BY },
} satisfies Partial<GameParts>;
