// The part of the search box below its field. It is filled from the top down, so that what is on show never moves.
import { href } from '../../reference/addresses.ts';
import { tagged } from '../../share/element.ts';

export type Action = [label: string, act: () => void];

export function button([label, act]: Action): HTMLElement {
  return Object.assign(tagged('button', { type: 'button' }, label), { onclick: act });
}

/** A list under its heading. Neither is shown while the list is empty. */
class Section {
  readonly list: HTMLElement;
  readonly whole: HTMLElement;

  constructor(label: string, className: string) {
    this.list = tagged('ol', { class: className, 'aria-label': label });
    this.whole = tagged('div', { hidden: '' }, tagged('h2', {}, label), this.list);
  }

  fill(items: HTMLElement[]): void {
    this.list.replaceChildren(...items);
    this.whole.hidden = items.length === 0;
  }
}

export class View {
  readonly status = tagged('p', { role: 'status' });
  readonly filter = tagged('select', { 'aria-label': 'Game' }, new Option('All games', ''));
  readonly reading = tagged('p', { class: 'note', 'aria-live': 'polite' });
  readonly gap = tagged('p', { class: 'miss' });
  readonly coverage = tagged('div', { class: 'miss' });
  readonly shortcuts = tagged('ul', {
    class: 'shortcuts',
    'aria-label': 'Calculators, chapters and terms',
    hidden: '',
  });
  readonly results = tagged('ol', { 'aria-label': 'Search results' });
  readonly advice = tagged('p', { class: 'advice note' });
  readonly related = new Section('Related', 'related');
  readonly passages = new Section('In the text', 'passages');
  /** Offers the passages, and says how finding them went. */
  readonly inText = tagged('p', { class: 'advice note', 'aria-live': 'polite' });
  readonly whole = tagged(
    'div',
    { class: 'found' },
    tagged('div', { class: 'tally' }, this.status, this.filter),
    this.gap,
    this.reading,
    this.shortcuts,
    this.results,
    this.advice,
    this.related.whole,
    this.coverage,
    this.inText,
    this.passages.whole,
  );

  advise(text: string, action?: Action): void {
    const all = tagged('a', { href: href('/r/') }, 'all the rulings');
    this.advice.replaceChildren(text, ' You can also browse ', all, '.', action ? button(action) : '');
  }

  /** With no answer, the near misses come first, and all that is said about the query follows them. */
  arrange(isAnswered: boolean): void {
    if (isAnswered) this.results.before(this.reading, this.shortcuts);
    else this.related.whole.after(this.reading, this.shortcuts);
    (isAnswered ? this.results : this.shortcuts).after(this.advice);
  }

  clear(status: string): void {
    this.status.textContent = status;
    this.shortcuts.hidden = true;
    for (const part of [this.gap, this.reading, this.coverage, this.shortcuts, this.results, this.advice, this.inText])
      part.replaceChildren();
    this.related.fill([]);
    this.passages.fill([]);
  }
}
