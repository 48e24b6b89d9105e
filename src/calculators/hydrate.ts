// Astro's own client directives cost 3 kB a page, a tenth of a calculator's budget, for features that none of ours use.
import { h, hydrate } from 'preact';
import { takeCode } from '../share/address-bar.ts';
import type { Shape, StateOf } from '../share/link-shape.ts';
import type { Definition, IslandProps, Result } from './definition.ts';
import { watchTaps } from './double-tap.ts';
import { evaluate } from './evaluate.ts';
import { catchDroppedFocus } from './focus.ts';
import { Frame } from './Frame.tsx';
import { watchTranslator } from './translator.ts';

/** Those whose scripts have run, by name. A reply's page has no islands, and works its calculations out with these. */
export const definitions: Record<string, unknown> = {};

/** Hydrates each of a page's calculators of one kind. One that is folded away waits, unless the address has its inputs. */
export function hydrateAll<S extends Shape, R extends Result>(definition: Definition<S, R>): void {
  definitions[definition.name] = definition;
  for (const island of document.querySelectorAll<HTMLElement>(`[data-island="${definition.name}"]`)) {
    const start = (): void => {
      const props: IslandProps<StateOf<S>> = JSON.parse(island.dataset.props ?? '');
      // Compiling the logic is a third of the work. With a task for it and one for the form, neither holds up a tap.
      evaluate(definition.calculate, props.example);
      setTimeout(() => {
        // What a translator has already rewritten is no longer what was built.
        if (island.querySelector('font')) island.replaceChildren();
        hydrate(h(Frame<S, R>, { ...props, definition }), island);
        watchTranslator(island);
      });
      catchDroppedFocus(island);
      watchTaps(island);
    };
    const fold = island.closest('details');
    if (fold && takeCode(island.dataset.key ?? '')) fold.open = true;
    if (fold && !fold.open) fold.addEventListener('toggle', start, { once: true });
    else setTimeout(start);
  }
}
