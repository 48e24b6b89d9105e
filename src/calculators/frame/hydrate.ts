// Astro's own client directives cost 3 kB a page, a tenth of a calculator's budget, for features that none of ours use.
import { type FunctionComponent, h, hydrate } from 'preact';
import type { IslandProps } from './definition.ts';
import { catchDroppedFocus } from './focus.ts';

/** Wakes each of a page's calculators of one name. One that is folded away waits, unless the address has its inputs. */
export function hydrateAll<State>(name: string, Calculator: FunctionComponent<IslandProps<State>>): void {
  for (const island of document.querySelectorAll<HTMLElement>(`[data-island="${name}"]`)) {
    const props: IslandProps<State> = JSON.parse(island.dataset.props ?? '');
    const wake = (): void => {
      hydrate(h(Calculator, props), island);
      catchDroppedFocus(island);
    };
    const fold = island.closest('details');
    if (fold && new URLSearchParams(location.search).has(props.addressKey)) fold.open = true;
    if (fold && !fold.open) fold.addEventListener('toggle', wake, { once: true });
    // A task for each, so that a chapter never blocks for long.
    else setTimeout(wake);
  }
}
