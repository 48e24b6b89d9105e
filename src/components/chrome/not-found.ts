// Mends an address that a forum spoilt, or else suggests the rulings that it may have meant.
import { tidyPagePath } from '../../../bin/paths.mjs';
import { href, pathOf, rulingPath } from '../../reference/addresses.ts';
import type { RulingRecord } from '../../reference/record.ts';
import { badgeRow } from '../../share/badge-row.ts';
import { element } from '../../share/element.ts';
import { fetchJson } from '../../share/fetch-json.ts';
import { nearestRulings } from '../../share/nearest-rulings.ts';

async function suggest(): Promise<void> {
  const rulings = await fetchJson<RulingRecord[]>('/api/rulings.json');
  const items = nearestRulings(pathOf(location.pathname) + location.hash, rulings).map((ruling) => {
    const title = element('strong', {}, ruling.title);
    const verdict = element('span', { className: 'note' }, ruling.verdict);
    const game = element('span', { className: 'label' }, ruling.gameTitle);
    const item = element(
      'li',
      {},
      element('a', { href: href(rulingPath(ruling.id)) }, game, title, badgeRow(ruling), verdict),
    );
    item.dataset.game = ruling.game;
    return item;
  });
  const section = document.querySelector<HTMLElement>('#nearest');
  section?.querySelector('ul')?.replaceChildren(...items);
  if (section) section.hidden = items.length === 0;
}

const { pathname, search, hash } = location;
const mended = tidyPagePath(pathname);
// A closing slash is the host's to add. It has already found no such page.
if (mended !== pathname && mended !== `${pathname}/`) location.replace(mended + search + hash);
// Without suggestions, the page still offers search and the list of all rulings.
else suggest().catch(() => {});
