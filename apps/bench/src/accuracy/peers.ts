import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { toRows } from '../data';
import type { Matrix } from '../workload';
import { SHARED } from './tables';

/** Test RMSE by learner. */
export type Errors = Partial<Record<string, number>>;

export function recordedErrors(table: string): Errors {
  return JSON.parse(readFileSync(new URL('answers/accuracy.json', SHARED), 'utf8'))[table];
}

/** Empty where Python, scikit-learn or LightGBM is not installed. */
export function pythonErrors(X: Matrix, y: Float64Array, query: Matrix, truth: Float64Array): Errors {
  const script = fileURLToPath(new URL('peers.py', import.meta.url));
  const { status, stdout, stderr, error } = spawnSync(process.env.PYTHON ?? 'python3', [script], {
    input: JSON.stringify({ X: toRows(X), y: [...y], query: toRows(query), truth: [...truth] }),
    encoding: 'utf8',
  });
  if (status === 0) return JSON.parse(stdout);
  if ((error as NodeJS.ErrnoException)?.code === 'ENOENT' || /ModuleNotFoundError/.test(stderr)) return {};
  throw new Error(`The Python peers failed: ${stderr}`);
}
