import { fileURLToPath } from 'node:url';
import { chromium, runInBrowser } from '@predictors/acceptance/browser';
import { buildSync } from 'esbuild';
import type { Contender, Outcome } from './measure';

/** Times a contender in a new Chromium. One that needs Node fails to bundle or to run, and says so. */
export async function measureInBrowser({ suite, index, peerIndex }: Contender, seconds: number): Promise<Outcome> {
  if (!chromium) return { problem: 'Chromium is not installed' };
  const contents = `import { workloads } from './workloads/${suite}';
    import { timeTask } from './timeTask';
    export default await timeTask(workloads[${index}], ${peerIndex});`;
  try {
    const stdin = { contents, resolveDir: fileURLToPath(new URL('.', import.meta.url)) };
    const [bundle] = buildSync({
      stdin,
      bundle: true,
      format: 'esm',
      write: false,
      external: ['node:*'],
      define: { global: 'globalThis' },
      tsconfigRaw: {},
      logLevel: 'silent',
    }).outputFiles;
    return (await runInBrowser(chromium, { files: { 'main.js': bundle.text }, seconds })) as Outcome;
  } catch (error) {
    return { problem: `failed: ${String(error).split('\n')[0]}` };
  }
}
