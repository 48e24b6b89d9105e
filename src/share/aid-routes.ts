// The ways through an aid, each with the code that stands for it in an address. docs/links.md has the format.
import { createHash } from 'node:crypto';
import { aidPath } from '../reference/addresses.ts';
import type { Aid } from '../reference/model.ts';
import { getGame, getRuling } from '../reference/reference.ts';
import type { AidStage } from '../reference/schema.ts';
import type { Quotable } from './quotable.ts';

/** The query parameter that holds the code, on an aid's own page. */
export const AID_KEY = 'a';

/** The answers given so far, in order. */
export type Route = NonNullable<AidStage['answers']>;

const stagesOn = ({ start }: Aid, route: Route): AidStage[] => [start, ...route.map(({ next }) => next)];
const linesOn = (aid: Aid, route: Route): AidStage['steps'] =>
  stagesOn(aid, route).flatMap(({ steps, ask, outcome }) => [...steps, ask ?? outcome ?? []].flat());

/** The answers' ids, then a seal that changes with any word that the reader sees on the way. */
export function codeOf(aid: Aid, route: Route): string {
  const lines = linesOn(aid, route).map(({ text, ours }) => [text, !!ours]);
  const seen = [lines, route.map(({ label }) => label), route.at(-1)?.next.outcome?.tone];
  const seal = createHash('sha256').update(JSON.stringify(seen)).digest().readUInt32BE() % 1e8;
  return [...route.map(({ id }) => id), String(seal).padStart(8, '0')].join('.');
}

const inWords = (steps: AidStage['steps']): string[] =>
  steps.map(({ text, ours }) => (ours ? `${text.replace(/\.$/, '')} (our reading).` : text));

/**
 * An outcome as a forum quote: all that the reader saw on the way, in the same order, and the standing of its rulings.
 * The steps are not optional working, since they may hold a penalty, an exception or the other side of a conflict.
 */
export function quotableOutcome(aid: Aid, route: Route, outcome: NonNullable<AidStage['outcome']>): Quotable {
  const lines = linesOn(aid, route);
  const sentences = stagesOn(aid, route).flatMap(({ steps, ask }, place) =>
    ask
      ? [...inWords(steps), `${ask.text} Answer: ${route[place]?.label}.`]
      : [`Outcome: ${outcome.text}`, ...inWords(steps)],
  );
  const standings = new Set(lines.map(({ ruling }) => getRuling(ruling).origin.standing));
  const ours = lines.some((line) => line.ours) ? ['Includes our reading'] : [];
  return {
    title: `Judge's aid: ${aid.title}`,
    text: sentences.join(' '),
    marks: [...new Set([...getRuling(outcome.ruling).marks, ...ours])],
    credit: getGame(aid.game).title,
    source: `Worked out by Tablejudge from rulings marked ${[...standings].join(', ')}`,
    path: `${aidPath(aid)}?${AID_KEY}=${codeOf(aid, route)}`,
  };
}
