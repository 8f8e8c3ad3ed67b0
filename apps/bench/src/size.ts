// Bundles each import from the built packages, minified and gzipped, and fails on one over its budget.
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';

const only = (name: string, from: string) => `export { ${name} } from '@predictors/${from}';`;
const PACKAGES = ['linalg', 'features', 'neighbors', 'linear', 'trees', 'nn', 'selection'];

const BUDGETS: [label: string, source: string, kilobytes: number][] = [
  ['linearModel', only('linearModel', 'linear'), 2],
  ['leastSquares', only('leastSquares', 'linear'), 6],
  ['trend', only('trend', 'linear'), 8],
  ['knn', only('knn', 'neighbors'), 6],
  ['boostingModel', only('boostingModel', 'trees'), 3],
  ['boosting', only('boosting', 'trees'), 10],
  ['mlp', only('mlp', 'nn'), 10],
  ['multiply', only('multiply', 'linalg'), 4],
  ['everything', PACKAGES.map((name) => `export * as ${name} from '@predictors/${name}';`).join(''), 80],
];

/** Budgets that are not met, each with a size that it may not grow past. docs/benchmarks.md gives the reason. */
const MISSED: Record<string, number> = { everything: 134 };

const wanted = process.argv.slice(2);
for (const [label, contents, budget] of BUDGETS.filter(([name]) => !wanted.length || wanted.includes(name))) {
  const [bundle] = buildSync({
    stdin: { contents, resolveDir: fileURLToPath(new URL('.', import.meta.url)) },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  }).outputFiles;
  const kilobytes = gzipSync(bundle.contents, { level: 9 }).length / 1024;
  const ceiling = MISSED[label] ?? budget;
  const verdict = kilobytes > ceiling ? `OVER ${ceiling}` : kilobytes > budget ? `MISSED, held under ${ceiling}` : '';
  console.log(`${label.padEnd(16)}${kilobytes.toFixed(2).padStart(6)} KB of ${budget}  ${verdict}`);
  if (kilobytes > ceiling) process.exitCode = 1;
}
