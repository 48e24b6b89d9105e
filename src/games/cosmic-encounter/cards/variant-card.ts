// Techs and hazards. Each is an anchor on the list of its kind.
import type { VariantCard } from '@tablejudge/logic/cosmic-encounter';
import type { Card, CardKind } from '../../../card-pages/card.ts';
import { dataFile, variantPath } from './addresses.ts';
import { inOneLine, KIND, RESTATED, timingOf } from './wording.ts';

export const VARIANT_LISTS = {
  tech: { path: variantPath('tech'), title: 'Techs', summary: 'What each tech takes to research, and what it does.' },
  hazard: { path: variantPath('hazard'), title: 'Hazard cards', summary: 'What each hazard does.' },
};

const kinds: Record<VariantCard['kind'], CardKind> = {
  tech: { ...KIND, search: { kind: 'Tech', kindWords: 'technology research cost' } },
  hazard: { ...KIND, search: { kind: 'Hazard', kindWords: 'effect' } },
};

/** What a card says of itself beside its effect. */
export const factsOf = (card: VariantCard): string[] => [
  ...(card.cost ? [`Research ${card.cost}`] : []),
  ...(card.type.toLowerCase() === card.kind ? [] : [card.type]),
  ...timingOf(card),
  card.expansion,
];

export const variantCard = (card: VariantCard): Card => ({
  kind: kinds[card.kind],
  id: `${card.kind}-${card.id}`,
  file: dataFile(`${card.kind}s`),
  name: card.name,
  title: `${card.name} (${card.kind})`,
  path: `${variantPath(card.kind)}#${card.id}`,
  describe: () => ({
    text: `${inOneLine(card.effect)} (${factsOf(card).join('; ')}.)`,
    marks: [RESTATED],
    search: { text: inOneLine(card.effect), gist: card.effect, context: card.expansion },
  }),
});
