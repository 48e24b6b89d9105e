// The one model that both orders the entries and says whether any answers. `npm run fit-search` finds its weights.
import type { Model } from '../files.ts';

function weighed(weights: number[], inputs: number[]): number {
  let total = weights[0] as number;
  for (let at = 0; at < inputs.length; at++) total += (inputs[at] as number) * (weights[at + 1] as number);
  return total;
}

export const unitsOf = ({ units }: Model, evidence: number[]): number[] =>
  units.map((weights) => Math.max(0, weighed(weights, evidence)));

/** The log odds of an entry being the answer, against nothing here being one. */
export const oddsOf = (model: Model, evidence: number[], units = unitsOf(model, evidence)): number =>
  weighed(model.output, units);

/** The log odds of one of several. */
export const oddsOfAny = (odds: number[]): number => Math.log(odds.reduce((total, each) => total + Math.exp(each), 0));
