import type { Step, Working } from '@tablejudge/logic';
import type { FunctionComponent } from 'preact';
import type { LinkFormat, Shape, StateOf } from '../share/link-shape.ts';
import type { InputStore } from './input-store.ts';
import type { Drafts } from './saved/drafts.ts';
import type { NumberReader } from './typed-number.ts';

/** What a logic function gives back. A check has the two further lists. */
export type Result = Working & { problems?: Step[]; unchecked?: Step[] };

/** The answer, large. It stays in view while the reader types, so it must fit a few lines on a phone. */
export interface Headline {
  text: string;
  detail?: string;
  tone?: 'good' | 'bad' | 'unsure';
}

/**
 * Replaces some of the inputs, or all. Give `action` for a change that removes or replaces the reader's work, as it
 * reads after "Undo": "removing Katana", "the import". Undo is then on offer, and a double tap counts once. An action
 * that gives every input is an import: it begins new work, and what was on show stays in its draft.
 */
export type SetInputs<State> = (changes: Partial<State>, action?: string) => void;

/** What `saving` adds to a calculator. */
export interface Saving<State> {
  /** What it opens on, where there is no link and nothing from last time. */
  fresh: (example: State, place?: string) => State;
  draftsOf: (format: LinkFormat, place?: string) => Drafts<State>;
  Menu: FunctionComponent<{ inputs: InputStore<State>; set: SetInputs<State> }>;
}

/** What `lazyLogic` adds to a calculator. */
export interface Lazy {
  load: () => Promise<unknown>;
  /** What to say in place of an answer, for as long as the logic is not in. `wanted` loads it with no touch. */
  useWaiting: (wanted: boolean) => Headline | undefined;
}

export interface FormProps<State, R> {
  state: State;
  set: SetInputs<State>;
  /** Missing while any input is wrong, or while lazy logic is on its way. */
  result?: R;
}

export type ResultProps<State, R> = Required<FormProps<State, R>>;

/** All that the frame needs to run a calculator. */
export interface Definition<S extends Shape, R extends Result> extends LinkFormat<S> {
  /** Hands the typed inputs to the logic package. Whatever `InputError` it throws shows at the field that it names. */
  calculate: (state: StateOf<S>, read: NumberReader) => R;
  headline: (result: R, state: StateOf<S>) => Headline;
  /** For a forum: one sentence that names the inputs that mattered, and the answer. */
  sentence: (result: R, state: StateOf<S>) => string;
  /** The inputs that "Start empty" leaves. */
  empty?: (state: StateOf<S>) => StateOf<S>;
  /** Inputs that are the reader's setting and not part of a question, so that Reset leaves them. */
  keptOnReset?: string[];
  saving?: Saving<StateOf<S>>;
  lazy?: Lazy;
  Form: FunctionComponent<FormProps<StateOf<S>, R>>;
  /** A picture, a table or anything else that follows the headline. */
  Picture?: FunctionComponent<ResultProps<StateOf<S>, R>>;
  /** Shown under each of a check's problems, unchecked points and warnings. */
  Mend?: FunctionComponent<ResultProps<StateOf<S>, R> & { problem: NonNullable<R['problems']>[number] }>;
}

/** What the page hands a calculator's island. */
export interface IslandProps<State = never> {
  title: string;
  gameTitle: string;
  example: State;
  /** The example's result, where the logic loads lazily. */
  answer?: Result;
  /** This calculator's name in the page's address. */
  addressKey: string;
  /** Names this calculator among the site's, if it is the reader's to work in. A ruling's example has none. */
  place?: string;
  /** The titles of the rulings that its steps may cite, by standing and then by id. */
  titles: Record<string, Record<string, string>>;
}
