import { counted, listed } from '@tablejudge/logic/text';
import type { Definition, Headline } from '../../../../calculators/definition.ts';
import { FORMAT_NAMES } from '../../deck/link.ts';
import { Form } from './Form.tsx';
import { lazy } from './lazy.ts';
import { handLink, type HandShape, type HandState, NO_CARDS } from './link.ts';
import type { HandResult } from './logic.ts';

function headline({ cards, discards, unchecked }: HandResult): Headline {
  if (cards.length === 0) return { text: 'No cards yet', detail: 'Add the cards of the hand.', tone: 'unsure' };
  const doubt = unchecked[0] ? ' We could not compare all of its cards: see "Not checked".' : '';
  return discards > 0
    ? {
        text: `Discard ${counted(discards, 'duplicate')}`,
        detail: `The player chooses which to keep.${doubt}`,
        tone: 'bad',
      }
    : { text: 'No duplicates found', detail: doubt.trim(), tone: doubt ? 'unsure' : 'good' };
}

function sentence(result: HandResult, state: HandState): string {
  const cards = result.cards.map(({ label, discard }) => (discard ? `${label} (duplicate)` : label));
  const given = [
    ...result.abilities.flatMap(({ id, name }) => (state.abilities.includes(id) ? name : [])),
    ...(result.formatMatters ? [`the ${FORMAT_NAMES[state.format]} format`] : []),
  ];
  const reasons = [...new Set(result.cards.flatMap(({ discard }) => discard?.text ?? []))];
  const doubts = result.unchecked.map(({ text }) => `Not checked: ${text}`);
  const verdict = [`${headline(result).text}.`, ...reasons, ...doubts].join(' ');
  return `A hand of ${cards.join(', ') || 'nothing'}${given[0] ? `, with ${listed(given)}` : ''}. ${verdict}`;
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
