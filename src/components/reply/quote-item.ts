// One quote in a reply's list.
import { href } from '../../reference/addresses.ts';
import { badgeRow } from '../../share/badge-row.ts';
import { element } from '../../share/element.ts';
import type { Quotable } from '../../share/quotable.ts';

export type Found = Quotable | 'loading' | 'gone' | 'failed';

const TROUBLES = {
  loading: 'Loading…',
  gone: 'This is no longer on the site, or its link is damaged. It is left out of the copy.',
  failed: 'This could not load. Check your connection.',
};

export function quoteItem(path: string, found: Found, buttons: HTMLElement[]): HTMLElement {
  const isQuote = typeof found !== 'string';
  const title = element(
    'a',
    { href: href(isQuote ? found.path : path) },
    isQuote ? found.title : path.replace(/\?.*/, ''),
  );
  const lines = isQuote
    ? [
        found.marks.length > 0 ? badgeRow(found) : '',
        element('p', {}, found.text),
        element('p', { className: 'note' }, `${found.credit}. ${found.source}`),
      ]
    : [element('p', { className: 'note' }, TROUBLES[found])];
  return element('li', {}, element('h2', {}, title), ...lines, element('div', { className: 'actions' }, ...buttons));
}
