// A definition brings this in, so a calculator whose logic comes with the page carries none of it.
import { InputError } from '@tablejudge/logic';
import { useLayoutEffect } from 'preact/hooks';
import type { Headline, Lazy } from './definition.ts';
import { useOnDemand } from './use-on-demand.ts';

const CHECKING: Headline = { text: 'Still checking…', detail: 'The rules are loading.', tone: 'unsure' };
const FAILED: Headline = {
  text: 'Not checked yet',
  detail: 'The rules could not load. Reload the page when online; nothing is lost.',
  tone: 'unsure',
};

export interface LazyLogic<Logic> extends Lazy {
  /** Missing until it has loaded. An entry sets it, so that the build has it from the start. */
  logic?: Logic;
  /** The logic, or an `InputError` that says that it is not in yet. */
  need: () => Logic;
}

/** For a definition's `lazy`: logic that loads when any of these calculators is touched, or shows other than its example. */
export function lazyLogic<Logic>(names: string[], importLogic: () => Promise<Logic>): LazyLogic<Logic> {
  const lazy: LazyLogic<Logic> = {
    load: async () => (lazy.logic = await importLogic()),
    need() {
      if (lazy.logic) return lazy.logic;
      throw new InputError('', 'The rules have not loaded yet.');
    },
    useWaiting(wanted) {
      const { failed, load } = useOnDemand(lazy.load);
      useLayoutEffect(() => {
        if (wanted) return load();
        for (const island of document.querySelectorAll(names.map((name) => `[data-island="${name}"]`).join())) {
          for (const touch of ['pointerdown', 'focusin']) island.addEventListener(touch, load, { once: true });
        }
      }, [wanted]);
      if (!lazy.logic) return failed ? FAILED : CHECKING;
    },
  };
  return lazy;
}
