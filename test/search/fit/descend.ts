// Fits the model by gradient descent. For each query it gives the right entries, or "none", as much of the chance as it can.
import { oddsOf, unitsOf } from '../../../src/search/query/model.ts';

const SETTINGS = { units: 16, passes: 20, batch: 64, rate: 0.008, decay: 0.12, averagedFrom: 0.5 };

function seeded(seed) {
  return () => (seed = (seed * 16807) % 2147483647) / 2147483647;
}

/** Adds one query's gradient. `rights` marks its right candidates, and `isNone` whether "none" is right too. */
function addGradient(model, gradient, { inputs, rights, isNone }) {
  const units = inputs.map((evidence) => unitsOf(model, evidence));
  const chances = inputs.map((evidence, at) => Math.exp(oddsOf(model, evidence, units[at])));
  const all = chances.reduce((total, each) => total + each, 1);
  const right = chances.reduce((total, each, at) => total + (rights[at] ? each : 0), Number(isNone));
  for (const [at, evidence] of inputs.entries()) {
    const slope = chances[at] / all - (rights[at] ? chances[at] / right : 0);
    if (Math.abs(slope) < 1e-4) continue;
    gradient.output[0] += slope;
    for (const [unit, value] of units[at].entries()) {
      if (value === 0) continue;
      gradient.output[unit + 1] += slope * value;
      const [row, back] = [gradient.units[unit], slope * model.output[unit + 1]];
      row[0] += back;
      for (let input = 0; input < evidence.length; input++) row[input + 1] += back * evidence[input];
    }
  }
}

/** AdamW on inputs of like size, with the later passes' weights averaged. The same examples give the same model. */
export function descend(examples) {
  const all = examples.flatMap(({ inputs }) => inputs);
  const meanOf = (value) => all.reduce((total, evidence) => total + value(evidence), 0) / all.length;
  const means = all[0].map((_, at) => meanOf((evidence) => evidence[at]));
  // The floor keeps rare evidence from being blown up.
  const spreads = means.map((mean, at) => Math.max(0.2, Math.sqrt(meanOf((evidence) => (evidence[at] - mean) ** 2))));
  const scaled = examples.map((example) => ({
    ...example,
    inputs: example.inputs.map((evidence) => evidence.map((value, at) => (value - means[at]) / spreads[at])),
  }));

  const random = seeded(1);
  const made = (value) => ({
    units: Array.from({ length: SETTINGS.units }, () => Array.from({ length: means.length + 1 }, value)),
    output: Array.from({ length: SETTINGS.units + 1 }, value),
  });
  const rowsOf = ({ units, output }) => [...units, output];
  const model = made(() => (random() - 0.5) / 4);
  const [first, second, average] = [0, 0, 0].map(() => made(() => 0));
  const steps = Math.ceil((SETTINGS.passes * scaled.length) / SETTINGS.batch);
  const averaged = Math.floor(steps * (1 - SETTINGS.averagedFrom));
  for (let step = 1; step <= steps; step++) {
    const gradient = made(() => 0);
    for (let drawn = 0; drawn < SETTINGS.batch; drawn++)
      addGradient(model, gradient, scaled[Math.floor(random() * scaled.length)]);
    const [slopes, firsts, seconds, averages] = [gradient, first, second, average].map(rowsOf);
    for (const [row, weights] of rowsOf(model).entries()) {
      for (const [at, slope] of slopes[row].entries()) {
        firsts[row][at] += 0.1 * (slope - firsts[row][at]);
        seconds[row][at] += 0.01 * (slope ** 2 - seconds[row][at]);
        const move = firsts[row][at] / (1 - 0.9 ** step) / (Math.sqrt(seconds[row][at] / (1 - 0.99 ** step)) + 1e-8);
        weights[at] -= SETTINGS.rate * (move + (at > 0 ? SETTINGS.decay * weights[at] : 0));
        if (step > steps - averaged) averages[row][at] += weights[at] / averaged;
      }
    }
  }

  const rounded = (weights) => weights.map((weight) => Number(weight.toFixed(2)));
  const unscaled = ([bias, ...weights]) => {
    const own = rounded(weights.map((weight, at) => weight / spreads[at]));
    return rounded([own.reduce((total, weight, at) => total - weight * means[at], bias), ...own]);
  };
  return { units: average.units.map(unscaled), output: rounded(average.output) };
}
