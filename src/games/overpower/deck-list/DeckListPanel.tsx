import {
  type GivenSpecial,
  type ListedSpecial,
  type Special,
  specialById,
  writeDeckList,
} from '@tablejudge/logic/overpower';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { evaluate } from '../../../calculators/evaluate.ts';
import type { NumberReader } from '../../../calculators/typed-number.ts';
import { adoptStyles } from '../../../styles/adopt.ts';
import { checkDeckView } from '../calculators/deck/check.ts';
import type { DeckProps, DeckState } from '../deck/link.ts';
import { deckOf } from '../deck/to-logic.ts';
import css from './deck-list.css?inline';
import { PasteList } from './PasteList.tsx';
import { PrintSheet } from './Sheet.tsx';
import type { View } from './view.ts';

adoptStyles(css);

function listOf(state: DeckState, read: NumberReader): string {
  const deck = deckOf(state, read);
  const inFull = (given: GivenSpecial[] = []): Special[] =>
    given.map((each) => (typeof each === 'string' ? (specialById(each) as ListedSpecial) : (each as Special)));
  return writeDeckList({
    ...deck,
    title: state.title || undefined,
    specials: inFull(deck.specials),
    teamSpecials: inFull(deck.teamSpecials),
    activators: deck.activators ?? [],
  });
}

function CopyList({ text }: { text: string }): JSX.Element {
  return (
    <>
      <textarea readOnly aria-label="This deck as a list" rows={Math.min(12, text.split('\n').length)} value={text} />
      <div class="actions">
        <button type="button" class="primary" data-copy={text}>
          Copy this list
        </button>
        <span class="note">It pastes back as the same deck.</span>
      </div>
    </>
  );
}

/** Each throws `InputError` for a deck that it cannot show. */
const VIEWS = {
  copy: (state: DeckState, read: NumberReader): JSX.Element => <CopyList text={listOf(state, read)} />,
  sheet: (state: DeckState, read: NumberReader): JSX.Element => (
    <PrintSheet state={state} result={checkDeckView(state, read)} />
  ),
};

/** Whichever of the three tools is open. */
export function DeckListPanel({ state, set, view, close }: DeckProps & { view: View; close: () => void }): JSX.Element {
  const panel = useRef<HTMLDivElement>(null);
  const take = (deck: DeckState): void => {
    const opener = panel.current?.parentElement?.querySelector('button');
    set(deck, 'the pasted list');
    close();
    opener?.focus({ preventScroll: true });
    opener?.closest('.calculator')?.scrollIntoView();
  };
  const shown = view === 'paste' ? undefined : evaluate(VIEWS[view], state);
  const [trouble] = shown?.errors.values() ?? [];
  return (
    <div class="deck-list inputs" data-view={view} ref={panel}>
      {shown ? shown.result : <PasteList format={state.format} onDeck={take} />}
      {trouble && <p>First fix this: {trouble}</p>}
    </div>
  );
}
