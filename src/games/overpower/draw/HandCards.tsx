import type { HandCard } from '@tablejudge/logic/overpower';
import type { ComponentChildren, JSX } from 'preact';
import { Cited } from '../../../calculators/Steps.tsx';

/** A hand, with each discard marked and its ruling cited. */
export function HandCards({
  cards,
  after,
}: {
  cards: HandCard[];
  after?: (card: HandCard) => ComponentChildren;
}): JSX.Element {
  return (
    <ul class="plain hand" aria-label="The hand">
      {cards.map((card) => (
        <li class={card.discard && 'discard'}>
          <div>
            {card.discard && <b>Discard</b>} {card.label} {card.detail && <span class="note">{card.detail}</span>}
            {card.discard && (
              <small>
                <Cited {...card.discard} />
              </small>
            )}
          </div>
          {after?.(card)}
        </li>
      ))}
    </ul>
  );
}
