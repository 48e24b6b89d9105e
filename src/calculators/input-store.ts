import { putCode, takeCode } from '../share/address-bar.ts';
import { decodeLink, encodeLink, type LinkFault } from '../share/link-code.ts';
import type { LinkFormat } from '../share/link-shape.ts';
import { advance, type History, mapStates, startAt, travel } from './history.ts';
import type { Drafts, Snapshot, Work } from './saved/drafts.ts';

/** `built` until the script runs; `example` until something else is typed, linked or taken up from last time. */
export type Origin = 'built' | 'example' | 'link' | 'draft' | 'typed';

interface Options<State> {
  format: LinkFormat;
  example: State;
  addressKey: string;
  drafts?: Drafts<State>;
  onChange: () => void;
}

/** A calculator's inputs and their history. Each change goes at once to the address, and to the draft if there is one. */
export class InputStore<State> {
  history: History<Snapshot<State>>;
  origin: Origin = 'built';
  fault?: LinkFault;
  /** Set while the browser refuses the draft. */
  draftFailed = false;
  readonly #options: Options<State>;

  constructor(options: Options<State>) {
    this.#options = options;
    this.history = startAt({ state: options.example, work: {} });
  }

  get state(): State {
    return this.history.state.state;
  }

  get work(): Work {
    return this.history.state.work;
  }

  /** The inputs as a link's code. */
  get code(): string {
    return this.#encode(this.state);
  }

  get drafts(): Drafts<State> | undefined {
    return this.#options.drafts;
  }

  /** Takes the inputs from the address, or from last time, or else shows `fresh`. */
  load(fresh: State): void {
    const { format, example, addressKey, drafts } = this.#options;
    const linked = takeCode<Work>(addressKey);
    const last = linked ? undefined : drafts?.last();
    let start = this.#unedited(fresh);
    this.origin = 'example';
    if (linked) {
      const read = decodeLink(format, linked.code, linked.own ? Infinity : undefined);
      this.origin = 'link';
      if ('fault' in read) this.fault = read.fault;
      else if (linked.note) start = { state: read.state as State, work: linked.note };
      else start = drafts?.find(this.#encode(read.state as State)) ?? this.#unedited(read.state as State);
      if (linked.own || (start.work.draft ?? start.work.item)) this.origin = 'typed';
    } else if (last && this.#encode(last.state) !== this.#encode(example)) {
      start = last;
      this.origin = 'draft';
    }
    this.#startAt(start);
    if (linked) this.followViews();
    this.followRename();
  }

  /** Takes up what another view, in this tab or any other, has made of this work since. */
  followViews(): void {
    const latest = this.drafts?.latest(this.work, this.code, this.origin === 'example');
    if (!latest) return;
    this.origin = 'typed';
    this.#startAt(latest);
  }

  /** See `SetInputs`. More keys in the same `field` are one step. */
  set(changes: Partial<State>, action?: string, field?: unknown): void {
    const isImport = action && Object.keys(this.state as object).every((name) => name in changes);
    const next = { state: { ...this.state, ...changes }, work: isImport ? {} : this.work };
    this.#moveTo(advance(this.history, next, action, field));
  }

  /** Turns to other work. What was on show stays in its draft. */
  open(snapshot: Snapshot<State>, action?: string): void {
    this.#moveTo(advance(this.history, snapshot, action));
  }

  /** Begins new work, from inputs that need no draft. */
  restart(state: State, action: string): void {
    this.open(this.#unedited(state), this.fault ? undefined : action);
  }

  go(to: 'past' | 'future'): void {
    this.#moveTo(travel(this.history, to));
    this.followRename();
  }

  /** Takes up a new name that the list, in any tab, has given to this work's saved item. */
  followRename(): void {
    const { work } = this;
    const rename = this.drafts?.followRename(work);
    if (rename)
      this.#moveTo(
        mapStates(this.history, (step) => (step.work === work ? { state: rename(step.state), work } : step)),
      );
  }

  /** Writes the draft and the address. Call it after changing `work`. */
  persist(): void {
    const { addressKey, drafts, onChange } = this.#options;
    const { code, work } = this;
    this.draftFailed = drafts?.write(work, code) === false;
    putCode(addressKey, this.origin === 'example' ? null : code, drafts && work);
    onChange();
  }

  /** Shows inputs that storage already has. The address notes whose they are, if they are the reader's own. */
  #startAt(start: Snapshot<State>): void {
    const { addressKey, onChange } = this.#options;
    this.history = startAt(start);
    if (this.origin === 'draft' || this.origin === 'typed') putCode(addressKey, this.code, start.work);
    onChange();
  }

  #moveTo(history: History<Snapshot<State>>): void {
    this.history = history;
    this.origin = this.state === this.#options.example ? 'example' : 'typed';
    this.fault = undefined;
    this.persist();
  }

  #encode(state: State): string {
    return encodeLink(this.#options.format, state as never);
  }

  #unedited(state: State): Snapshot<State> {
    return { state, work: { base: this.#encode(state) } };
  }
}
