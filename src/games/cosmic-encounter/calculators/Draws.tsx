import type { ChallengeResult } from '@tablejudge/logic/cosmic-encounter';
import { capitalised, counted } from '@tablejudge/logic/text';
import type { JSX } from 'preact';

const MOST_CARDS_SHOWN = 20;

/** Each draw as an arrow from one hand to another. A card that is owed but cannot be paid is an outline. */
export function Draws({ result }: { result: ChallengeResult }): JSX.Element {
  return (
    <>
      {result.consolation.map(({ from, to, owed, paid }) => (
        <figure class="draw">
          <b>{capitalised(from)}</b>
          <div>
            {Array.from({ length: Math.min(owed, MOST_CARDS_SHOWN) }, (_, card) => (
              <i class={card < paid ? 'paid' : undefined} />
            ))}
            {owed > MOST_CARDS_SHOWN && '…'}
            <p>
              loses {paid < owed && `${paid} of `}
              {counted(owed, 'card')} to
            </p>
          </div>
          <b>{capitalised(to)}</b>
        </figure>
      ))}
    </>
  );
}
