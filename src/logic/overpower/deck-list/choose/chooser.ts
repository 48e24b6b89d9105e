// The one place that chooses between readings, and that keeps what was asked, assumed and left out.
import { step, type Step } from '../../../working.ts';
import type { PastedLine } from '../text/lines.ts';
import type { AssumedPrinting, Choice, DeckListDecision, DeckListQuestion, UnusedLine } from '../types.ts';

/** One way to read some lines. The lower its cost, the likelier it is what their writer meant. */
export interface Reading<Value> extends Choice {
  cost: number;
  value: Value;
}

/** A reading that leads the next by `LIKELY` is taken, and said to be assumed. One that leads by `SURE` is just taken. */
export const [LIKELY, SURE] = [3, 8];

export interface Dilemma<Value> {
  key: string;
  lines: PastedLine[];
  ask: string;
  /** What to say of the likeliest reading, where it is assumed. */
  note?: string;
  readings: Reading<Value>[];
}

/** Looking for the nearest names is slow, and a text with more unknown names than this is no deck list. */
const MAX_SEARCHES = 25;

/** A reader's words, within a sentence of ours. */
export const quoted = (text: string): string => `“${text.length > 50 ? `${text.slice(0, 50)}…` : text}”`;

export class Chooser {
  readonly questions: DeckListQuestion[] = [];
  readonly decisions: DeckListDecision[] = [];
  readonly assumed: AssumedPrinting[] = [];
  readonly unused: UnusedLine[] = [];
  readonly #notes = new Set<string>();
  readonly #answers: Map<string, string>;
  #searches = 0;

  constructor(answers: Record<string, string>) {
    this.#answers = new Map(Object.entries(answers));
  }

  get notes(): Step[] {
    return [...this.#notes].map((text) => step(text, 'ne-overview'));
  }

  get isComplete(): boolean {
    return this.questions.every(({ answer }) => answer) && this.unused.every(({ kind }) => kind === 'not-checked');
  }

  /** Takes a name's usual printing, or the one that was answered. */
  assume(printing: Omit<AssumedPrinting, 'answered'>): string {
    const answer = printing.choices.find(({ id }) => id === this.#answers.get(printing.key))?.id;
    const earlier = this.assumed.find(({ key }) => key === printing.key);
    earlier?.places.push(...printing.places);
    earlier?.lines.push(...printing.lines.filter((line) => !earlier.lines.includes(line)));
    if (!earlier) this.assumed.push({ ...printing, card: answer ?? printing.card, answered: !!answer });
    return answer ?? printing.card;
  }

  /** Says what was assumed. */
  note(text: string): void {
    this.#notes.add(text);
  }

  /** The reading that was answered, or else the one that is clearly best. With neither, it is a question. */
  choose<Value>({ key, lines, ask, note, readings }: Dilemma<Value>): Value | undefined {
    const ranked = readings.filter(({ cost }) => cost < Infinity).sort((a, b) => a.cost - b.cost);
    const [best, second] = ranked;
    if (!best || !second) return best?.value;
    const lead = second.cost - best.cost;
    const answered = ranked.find(({ id }) => id === this.#answers.get(key));
    const taken = answered ?? (lead >= LIKELY ? best : undefined);
    const list: DeckListDecision[] = lead >= LIKELY ? this.decisions : this.questions;
    const choices = ranked.map(({ id, label, result }) => ({ id, label, ...(result && { result }) }));
    const isAssumed = note && lead >= LIKELY && lead < SURE;
    if (!list.some((each) => each.key === key))
      list.push({ key, lines: [], ask, choices, ...(taken && { answer: taken.id }), ...(isAssumed && { note }) });
    const asked = list.find((each) => each.key === key) as DeckListQuestion;
    asked.lines = [...new Set([...asked.lines, ...lines.map(({ number }) => number)])].sort((a, b) => a - b);
    if (isAssumed && !answered) this.note(note);
    return taken?.value;
  }

  /** Leaves out a text that needs no mending. */
  skip({ number }: PastedLine, text: string, reason: string): void {
    this.unused.push({ line: number, text, kind: 'not-checked', reason, nearest: [] });
  }

  /** Leaves out a text that may be a card, unless an answer picks one of its `nearest` names: then gives that name's id. */
  report(line: PastedLine, text: string, reason: string, findNearest?: () => Choice[]): string | undefined {
    const key = `line:${text}`;
    const answer = this.#answers.get(key);
    if (answer === 'skip') return void this.skip(line, text, 'You said that this is not a card.');
    const nearest = findNearest && this.#searches++ < MAX_SEARCHES ? findNearest().slice(0, 4) : [];
    if (nearest.some(({ id }) => id === answer)) return answer;
    this.unused.push({ line: line.number, text, kind: 'unreadable', reason, nearest, key });
    return undefined;
  }
}
