import { counted } from '@tablejudge/logic/text';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { evaluate } from '../../../calculators/evaluate.ts';
import { href } from '../../../reference/addresses.ts';
import { linkPath } from '../../../share/link-code.ts';
import { handLink, NO_CARDS } from '../calculators/hand/link.ts';
import { lazy } from '../deck/lazy.ts';
import type { DeckState } from '../deck/link.ts';
import { HandCards } from './HandCards.tsx';

/** Deals a hand from the deck. The hand check gives it a link and a quote. */
export function SampleHand({ state }: { state: DeckState }): JSX.Element {
  const [seed, deal] = useState<number>();
  const hand =
    seed === undefined ? undefined : evaluate((deck, read) => lazy.need().sampleHand(deck, read, seed), state).result;
  return (
    <div class="sample">
      <div class="actions needs-script">
        <button type="button" class="primary" onClick={() => deal(Math.floor(Math.random() * 2 ** 32))}>
          {hand ? 'Deal another' : 'Deal a hand'}
        </button>
        <a class="button quiet" href={href(hand?.path ?? linkPath(handLink, { format: state.format, ...NO_CARDS }))}>
          {hand ? 'Change or quote it' : 'Enter a real hand'}
        </a>
      </div>
      <p aria-live="polite">
        {hand &&
          (hand.discards > 0
            ? `${counted(hand.discards, 'duplicate')} to discard. Which of them goes is your choice.`
            : 'No duplicates found.')}
      </p>
      {hand && <HandCards cards={hand.cards} />}
      {hand?.unchecked.map(({ text }) => (
        <p class="note">Not checked: {text}</p>
      ))}
    </div>
  );
}
