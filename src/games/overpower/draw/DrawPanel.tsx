// Loaded on demand: the draw odds, within the deck check.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { evaluate } from '../../../calculators/evaluate.ts';
import { Steps } from '../../../calculators/Steps.tsx';
import { href } from '../../../reference/addresses.ts';
import { linkPath } from '../../../share/link-code.ts';
import { adoptStyles } from '../../../styles/adopt.ts';
import { deckLink, type DeckProps } from '../deck/link.ts';
import types from '../power-types.css?inline';
import { drawView } from './draw-view.ts';
import css from './draw.css?inline';
import { Odds } from './Odds.tsx';
import { PowerChart } from './PowerChart.tsx';
import { Wanted } from './Wanted.tsx';

adoptStyles(types + css);

export function DrawPanel({ state, set }: DeckProps): JSX.Element | null {
  const { result } = useMemo(() => evaluate(drawView, state), [state]);
  if (!result) return null;
  const { text, detail } = result.headline;
  return (
    <div class="draw-panel" role="group" aria-label="Draw odds">
      <p>
        <strong>{text}</strong> {detail} {result.cardCount > 0 && <span class="badge ours">Our reading</span>}
      </p>
      <Steps label="Not counted" kind="working" lines={result.unchecked} />
      <Wanted {...{ state, set, result }} />
      <Odds {...{ state, set, result }} />
      <PowerChart {...result.power} />
      {result.cardCount > 0 && <Steps label="What the odds leave out" kind="working" lines={result.warnings} />}
      <a class="button" href={href(linkPath({ ...deckLink, name: 'draw' }, state))}>
        See the working, or quote these odds
      </a>
    </div>
  );
}
