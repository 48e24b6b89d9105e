import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useControlId } from '../../../calculators/context.ts';
import { adoptStyles } from '../../../styles/adopt.ts';
import css from './browser.css?inline';

adoptStyles(css);

/** More than this many would only slow the list down: another letter narrows it. */
const MAX_SHOWN = 40;

/** A card that may be added. */
export interface Offer {
  id: string;
  name: string;
  detail: string;
  /** What the card does. */
  effect?: string;
  /** The tab that it is under. One with none is found only by its name. */
  group?: string;
  /** What speaks against adding it. */
  objection?: string;
  /** How many the deck has. */
  copies: number;
  /** The deck has all that it may have. */
  enough?: boolean;
}

interface CardBrowserProps {
  label: string;
  offers: Offer[];
  search: (text: string) => Offer[];
  onAdd: (id: string, offer: Offer) => void;
  /** What to say where there are no offers. */
  whenEmpty?: string;
  /** What to say of the tabs. */
  note?: string;
  /** What follows the list, given the typed text and a way to clear it. */
  foot?: (text: string, clear: () => void) => ComponentChildren;
}

/** Cards by tab or by name, each a tap from the deck. It stays open, since a deck takes many. */
export function CardBrowser({ label, offers, search, onAdd, whenEmpty, note, foot }: CardBrowserProps): JSX.Element {
  const id = useControlId();
  const [typed, setTyped] = useState('');
  const [wanted, want] = useState<string>();
  const text = typed.trim();
  const groups = [...new Set(offers.flatMap(({ group }) => group ?? []))];
  const group = groups.find((each) => each === wanted) ?? groups[0];
  const found = text ? search(text) : offers.filter((offer) => offer.group === group);
  const add = (offer?: Offer): void => void (offer && !offer.enough && onAdd(offer.id, offer));
  const hint = text
    ? found.length > MAX_SHOWN
      ? `The first ${MAX_SHOWN} of ${found.length}. Type more to narrow them.`
      : !found.length && 'No listed card has that name.'
    : found.length
      ? note
      : whenEmpty;
  return (
    <div class="card-browser">
      <div class="field">
        <label for={id}>{label}</label>
        <input
          id={id}
          type="text"
          enterkeyhint="done"
          spellcheck={false}
          placeholder="Type a name"
          value={typed}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.isComposing) return;
            event.preventDefault();
            // Enter takes a card only where the text leaves no doubt.
            const [only, another] = text ? found.filter(({ objection }) => !objection) : [];
            if (!only || another) return;
            add(only);
            event.currentTarget.select();
          }}
        />
      </div>
      {groups.length > 1 && (
        <div class="chips">
          {groups.map((each) => (
            <button
              type="button"
              key={each}
              aria-pressed={!text && each === group}
              onClick={() => (want(each), setTyped(''))}
            >
              {each}
            </button>
          ))}
        </div>
      )}
      <p class="note" aria-live="polite">
        {hint}
      </p>
      <ul class="plain" aria-label="Cards to add" key={text || group}>
        {found.slice(0, text ? MAX_SHOWN : Infinity).map((offer) => (
          <li key={offer.id}>
            <button type="button" aria-disabled={offer.enough} onClick={() => add(offer)}>
              <span>
                {offer.name} <small>{offer.detail}</small>{' '}
                {offer.effect && <small class="effect">{offer.effect}</small>}{' '}
                {offer.objection && !offer.enough && <small class="at-fault">{offer.objection}</small>}
              </span>{' '}
              {offer.copies > 0 && <b>{offer.copies} in</b>} <i aria-hidden="true">{offer.enough ? '✓' : '+'}</i>
            </button>
          </li>
        ))}
      </ul>
      {foot?.(text, () => setTyped(''))}
    </div>
  );
}
