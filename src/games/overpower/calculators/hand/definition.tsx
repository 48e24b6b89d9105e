import { counted, listed } from '@tablejudge/logic/text';
import type { Definition, Headline } from '../../../../calculators/definition.ts';
import { FORMAT_NAMES } from '../../deck/link.ts';
import { Form } from './Form.tsx';
import { lazy } from './lazy.ts';
import { handLink, type HandShape, type HandState, NO_CARDS } from './link.ts';
import type { HandResult } from './logic.ts';

function headline({ cards, discards, unchecked }: HandResult): Headline {
  if (cards.length === 0) return { text: 'No cards yet', detail: 'Add the cards of the hand.', tone: 'unsure' };
  const doubt = unchecked[0] ? ` ${unchecked.length} not checked: other cards may be duplicates too.` : '';
  return discards > 0
    ? {
        text: `Discard ${counted(discards, 'duplicate')}`,
        detail: `Which of each set stays is the player's choice.${doubt}`,
        tone: 'bad',
      }
    : { text: 'No duplicates found', detail: doubt.trim(), tone: doubt ? 'unsure' : 'good' };
}

function sentence(result: HandResult, state: HandState): string {
  const { text, detail } = headline(result);
  const cards = result.cards.map(({ label, discard }) => (discard ? `${label} (duplicate)` : label));
  const given = [
    ...result.abilities.flatMap(({ id, name }) => (state.abilities.includes(id) ? name : [])),
    ...(result.formatMatters ? [`the ${FORMAT_NAMES[state.format]} format`] : []),
  ];
  return `A hand of ${cards.join(', ') || 'nothing'}${given[0] ? `, with ${listed(given)}` : ''}. ${text}. ${detail}`.trim();
}

export const definition: Definition<HandShape, HandResult> = {
  ...handLink,
  lazy,
  calculate: (state, read) => lazy.need().checkHandView(state, read),
  headline,
  sentence,
  empty: ({ format }) => ({ format, ...NO_CARDS }),
  Form,
};
