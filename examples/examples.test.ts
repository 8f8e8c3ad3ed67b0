import { execFileSync } from 'node:child_process';
import { expectClose } from '@predictors/conformance';
import { expect, it } from 'vitest';

const output = (file, rows) =>
  JSON.parse(execFileSync(process.execPath, [file, rows], { cwd: import.meta.dirname, encoding: 'utf8' }));

it('merges forests from a worker pool', () => {
  expectClose(output('forestOnAllCores.js', '3000').atCentre, 10 * 0.5 * 0.5, 0.5);
});

it('merges streams of rows from DuckDB', () => {
  const { rows, intercept, coefficients } = output('streamFromDuckDb.js', '300001');
  expect(rows).toBe(300_001);
  // Ten standard errors, as the noise is random.
  expectClose([intercept, ...coefficients], [5, 2, -3, 0.5], 0.02);
});
