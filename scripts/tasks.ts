// What each npm script does, once launch.mjs has found a Node and installed the packages.
import { rmSync } from 'node:fs';
import { readOptions } from '../bin/options.mjs';
import { withFreePort } from './free-port.ts';
import { run } from './run.mjs';
import { stage } from './stages.ts';

/** What is edited in a browser, where nobody can run the formatter. */
const AUTHORS_FILES = ['content/**', 'src/logic/*/data/**/*.yaml', '**/*.md'];

const tasks: Record<string, (args: string[]) => Promise<void>> = {
  build: (args) => run('astro', ['build', ...args]),
  prepare: () => run('astro', ['build']),
  dev: (args) => run('astro', ['dev', '--ignore-lock', ...args]),
  start: async (args) => {
    // Help, or a mistyped flag, should not wait for a build.
    readOptions(args);
    console.log('Building the site …');
    await run('astro', ['build']);
    await run(process.execPath, ['bin/tablejudge.mjs', ...(await withFreePort(args))]);
  },
  bench: (args) => run('node', ['test/bench/main.ts', ...args]),
  'test-engines': async (args) => {
    await run('astro', ['build'], { env: { SITE_URL: '' } });
    await run('node', ['test/engines/main.ts', ...args]);
  },
  format: () => run('prettier', ['--write', '--log-level=warn', '.']),
  'check-content': (args) => run('node', ['scripts/check-content.ts', ...args]),
  'fit-search': (args) => run('node', ['test/search/fit/main.ts', ...args]),
  record: async () => {
    await run('astro', ['build'], { env: { SITE_URL: '' } });
    await run('vitest', ['run', 'test/site/permanence', 'test/site/frozen-'], { env: { RECORD: '1' } });
  },
  'build-logic': async () => {
    rmSync('src/logic/dist', { recursive: true, force: true });
    await run('node', ['scripts/compile-data.ts']);
    await run('tsc', ['-p', 'src/logic/tsconfig.build.json']);
  },
  test: async () => {
    await (await import('./browser.ts')).ensureBrowser();
    const built = stage('astro', ['build'], { env: { SITE_URL: '' }, quiet: true });
    const checks = async (): Promise<void> => {
      await stage('prettier', ['--check', '.', ...AUTHORS_FILES.map((files) => `!${files}`)], { quiet: true });
      await stage('eslint', ['--max-warnings=0', '.']);
      if (!(await built)) return;
      // The build has written the types that this would write again.
      await stage('astro', ['check', '--noSync'], { quiet: true });
      await stage('vitest', ['run', '--reporter=dot', '--silent=passed-only']);
    };
    await Promise.all([checks(), built.then((passed) => passed && stage('playwright', ['test']))]);
  },
};

const [name = '', ...args] = process.argv.slice(2);
const task = tasks[name];
if (!task) throw new Error(`No task is named "${name}". The tasks are: ${Object.keys(tasks).join(', ')}.`);
await task(args);
