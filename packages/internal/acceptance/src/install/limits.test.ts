import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { PACKAGES, ROOT } from './packages';

/** Each limit of docs/limits.md, as a call that is past it and the refusal that it gets. */
const LIMITS: [call: string, message: RegExp][] = [
  ['linalg.zeros(1e5, 1e5)', /100000 × 100000 needs over 8 GiB/],
  ['linalg.multiply(table(1e5, 1), table(1, 1e5))', /100000 × 100000 needs over 8 GiB/],
  ['linalg.svd(blank(8000, 8000))', /^svd: needs .* GiB/],
  ['features.polynomial({ degree: 9 }).fit(table(10, 50))', /^polynomial: /],
  ['features.polynomial({ degree: 101 })', /degree must be .* to 100/],
  ['features.spline({ degree: 11 })', /degree must be .* to 10/],
  ['features.pipeline([features.rbf()], linear.ridge()).fit(table(2e4, 2), list(2e4))', /^rbf: .*centers/],
  ['linear.leastSquares().fit(blank(17000, 17000), list(17000))', /^leastSquares: needs .* GiB/],
  ['linear.trend({ degree: 26 })', /degree must be .* to 25/],
  ['linear.trend().fit([1, 2], [1, 2]).curve({ points: 2e6 })', /points must be .* to 1000000/],
  ['linear.kernelRidge().fit(table(16001, 2), list(16001))', /^kernelRidge: .*rbf/],
  ['linear.gaussianMixture().fit(table(10, 501), list(10))', /^gaussianMixture: .*500/],
  ['neighbors.loess({ degree: 2 }).fit(table(50, 40), list(50))', /^loess: .*512/],
  ["trees.tree({ leaf: 'linear' }).fit(table(10, 501), list(10))", /^tree: .*500/],
  ['nn.mlp({ hidden: [4000, 4000] }).fit(list(10), list(10))', /^mlp: .*parameters/],
  ['selection.tuned({ a: [...list(400)], b: [...list(400)] }, linear.ridge)', /^tuned: .*100,?000/],
];

const SETUP = `${PACKAGES.map((name) => `import * as ${name} from '@predictors/${name}';`).join('\n')}
  const list = (length) => Float64Array.from({ length }, (_, i) => Math.sin(i));
  const table = (rows, cols) => ({ rows, cols, data: list(rows * cols) });
  // Untouched zeros take no memory.
  const blank = (rows, cols) => ({ rows, cols, data: new Float64Array(rows * cols) });`;

it.each(LIMITS)('refuses %s in little memory', (call, message) => {
  const code = `${SETUP}
    try { ${call} } catch (error) { console.log(JSON.stringify([error.name, error.message, process.resourceUsage().maxRSS])); }`;
  const cwd = join(ROOT, 'packages/internal/acceptance');
  // The time limit only turns work that should have been refused into a failure.
  const flags = ['--max-old-space-size=128', '--input-type=module'];
  const output = execFileSync(process.execPath, [...flags, '-e', code], { cwd, encoding: 'utf8', timeout: 60_000 });
  const [name, text, kilobytes] = JSON.parse(output);
  expect([name, text]).toEqual(['RangeError', expect.stringMatching(message)]);
  expect(kilobytes).toBeLessThan(300 * 1024);
});
