import type { Shape, StateOf } from '../share/link-shape.ts';
import type { Definition, Result } from './definition.ts';

/** What the build knows of a calculator. None of it is sent to the browser. */
export interface Entry<S extends Shape = Shape, R extends Result = Result, Input = unknown> {
  definition: Definition<S, R>;
  title: string;
  /** What it answers, in a sentence. */
  summary: string;
  /** Short ways in which a reader asks search for it. */
  askedAs?: string[];
  /** Its place among its game's calculators. */
  order: number;
  /** Set to show it on Home: the question that it answers, in a few words. */
  onHome?: string;
  /** The chapters that its page offers as "The rules behind it", its home chapter first. */
  chapters: string[];
  /** The ids of any other chapters and rulings that it cites. Its page carries the titles of these and of `chapters`. */
  alsoCites?: string[];
  /** The input that it opens on by itself. */
  example: Input;
  /** Turns an input, as the logic package takes it and content files give it, into typed fields. */
  stateFrom: (input: Input) => StateOf<S>;
  /** For paper, where there is no form: a line for each input that the definition's sentence leaves out. */
  givens?: (state: StateOf<S>, result: R) => string[];
  /** Its own CSS, imported with `?inline`. */
  styles: string[];
}

/** An entry whose own types no longer matter. */
export type AnyEntry = Omit<Entry, 'definition' | 'stateFrom'> & {
  name: string;
  definition: Definition<'text', Result>;
  stateFrom: (input: unknown) => string;
};

/** An entry, with what its place in the project says of it. */
export type Calculator = AnyEntry & {
  game: string;
  /** From the project's root. */
  folder: string;
};

/** Checks an entry's parts against each other, and hands it to the registry. */
export function register<S extends Shape, R extends Result, Input>(entry: Entry<S, R, Input>): AnyEntry {
  return { ...entry, name: entry.definition.name } as unknown as AnyEntry;
}
