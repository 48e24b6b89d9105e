// Checks the content and the card data in a moment, without building the site, and lists what cites a changed verdict.
//   npm run check-content [-- <commit>]   compares with that commit, and not the latest
import { z } from 'astro/zod';
import { spawnSync } from 'node:child_process';
import { changedVerdicts, type Earlier } from '../src/reference/changed-verdicts.ts';
import { ContentError, loadReference } from '../src/reference/load-reference.ts';
import { parseFile } from '../src/reference/parse-file.ts';
import { compileData } from './compile-data.ts';
import { offeredByGames } from './games.ts';

const EARLIER = z.object({ verdict: z.string(), revisions: z.array(z.unknown()).optional() });

/** The rulings whose files differ from a commit's, as they stood there. Without git there are none. */
function rulingsAt(commit: string): Map<string, Earlier> {
  const git = (...args: string[]): Buffer => spawnSync('git', args, { cwd: 'content' }).stdout ?? Buffer.of();
  const changed = git('diff', '--name-only', '--relative', '--end-of-options', commit, '--', '*/rulings/*');
  return new Map(
    (String(changed).match(/.+/g) ?? []).map((file) => {
      const parsed = parseFile(file, git('show', `${commit}:./${file}`), EARLIER);
      return [file, 'data' in parsed ? parsed.data : {}];
    }),
  );
}

try {
  await compileData();
  const reference = loadReference('content', await offeredByGames());
  const changes = changedVerdicts(reference, rulingsAt(process.argv[2] || 'HEAD'));
  console.log([`${reference.rulings.size} rulings, no faults`, ...changes].join('\n\n'));
} catch (error) {
  if (!(error instanceof ContentError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
