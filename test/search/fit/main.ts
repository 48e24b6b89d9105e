// Writes search's weights, and prints their cross-validated score. docs/search.md says when to run it.
//   npm run fit-search [-- --misses]
import { writeFileSync } from 'node:fs';
import { loadSource } from '../../../scripts/load-source.ts';
import { report } from '../queries.ts';

const { model, score } = await (await loadSource('/test/search/fit/fit.ts')).fit();
const rows = (lists) => lists.map((list) => JSON.stringify(list)).join(',\n');
writeFileSync(
  'src/search/build/weights.json',
  `{"bar":${model.bar},\n"output":${rows([model.output])},\n"units":[\n${rows(model.units)}\n]}\n`,
);

const misses = process.argv.includes('--misses');
console.log(`Blind queries\n${report(await score(({ isBlind }) => isBlind), misses)}`);
console.log(`\nThe others\n${report(await score(({ isBlind }) => !isBlind), misses)}`);
for (const bar of [-20, model.bar - 1, model.bar + 1])
  console.log(
    `\nBlind queries, with the bar at ${bar.toFixed(2)}\n${report(await score(({ isBlind }) => isBlind, bar))}`,
  );
