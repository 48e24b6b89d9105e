import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useOnDemand } from '../../../calculators/use-on-demand.ts';

interface MoreOnDemandProps<Module> {
  label: string;
  /** Unfolds it, as for a mistake inside. */
  unfold?: boolean;
  /** Imports what is inside. */
  from: () => Promise<Module>;
  children: (module: Module) => JSX.Element;
}

/** A part of the form that costs no bytes until it is unfolded. */
export function MoreOnDemand<Module>({
  label,
  unfold = false,
  from,
  children,
}: MoreOnDemandProps<Module>): JSX.Element {
  const { module, failed, load } = useOnDemand(from);
  const [open, setOpen] = useState(unfold);
  const shown = useRef<JSX.Element>();
  useLayoutEffect(() => void (unfold && setOpen(true)), [unfold]);
  useLayoutEffect(() => void (open && load()), [open]);
  // Shut, it keeps what it last drew. Preact passes over that, so it costs a key nothing and loses none of its own state.
  if (module && open) shown.current = children(module);
  return (
    <div class="on-demand">
      <details class="more" open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>{label}</summary>
        <div class="inputs">
          {shown.current ?? (
            <p class="note needs-script">{failed ? 'This could not load. Reload the page.' : 'Loading…'}</p>
          )}
        </div>
      </details>
    </div>
  );
}
