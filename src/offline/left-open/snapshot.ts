// What a reader has open or half typed on a page, beyond what its address holds.

interface Snapshot {
  /** Each open fold or panel, and each box with its text, in the page's order. */
  controls: [name: string, text: string, focused: boolean][];
  /** The query, if search was open. */
  search?: string;
}

const OPEN = '[open] > summary, button[aria-expanded=true]';
const BOXES = 'textarea:read-write, [role=combobox]:enabled';
/** Only these are ever pressed, and none of them changes a calculator's inputs. */
const PRESSABLE = 'summary, button[aria-expanded], [data-quote], [data-link], [data-copy]';
const SEARCH_FIELD = '.stand-in, dialog[open] [type=search]';
/** A control may be waiting for its own script, or the new page may not have it. */
const PATIENCE_MS = 5000;

/** A control's name, by which the page of a later deployment can find it. */
function nameOf(control: Element): string {
  const within = control.closest<HTMLElement>('[data-key], .ruling');
  const label = (control as HTMLInputElement).labels?.[0] ?? control;
  // A card's button says "edit" or "close" after its name and a dot.
  return `${within?.dataset.key ?? within?.querySelector('[id]')?.id}: ${label.textContent?.split('·')[0]}`;
}

/** `pressed` is a button whose work is still to do. */
export function takeSnapshot(pressed?: Element): Snapshot {
  const inUse = [...document.querySelectorAll(`main :is(${OPEN}, ${BOXES})`), pressed].filter(
    (control): control is HTMLInputElement => !!control?.closest('main') && control.getClientRects().length > 0,
  );
  return {
    controls: inUse.map((control) => [nameOf(control), control.value, control === document.activeElement]),
    search: document.querySelector<HTMLInputElement>(SEARCH_FIELD)?.value,
  };
}

async function findControl(name: string): Promise<HTMLInputElement | undefined> {
  for (const start = Date.now(); Date.now() - start < PATIENCE_MS;) {
    await new Promise((resolve) => setTimeout(resolve, 50));
    const controls = [...document.querySelectorAll<HTMLInputElement>(`main :is(${PRESSABLE}, ${BOXES})`)];
    const found = controls.find((control) => nameOf(control) === name && !control.closest(':disabled'));
    if (found) return found;
  }
  return undefined;
}

function type(box: HTMLInputElement | null, text: string): void {
  if (!box || box.value === text) return;
  box.value = text;
  box.dispatchEvent(new Event('input'));
}

/** Opens again what was open, and types again what was typed. */
export async function restore({ controls, search }: Snapshot): Promise<void> {
  for (const [name, text, focused] of controls) {
    const control = await findControl(name);
    if (!control) continue;
    if (focused) control.focus();
    if (control.matches(BOXES)) type(control, text);
    else if (!control.matches(OPEN)) control.click();
  }
  if (search === undefined) return;
  document.querySelector<HTMLElement>('[data-search]')?.click();
  type(document.querySelector(SEARCH_FIELD), search);
}
