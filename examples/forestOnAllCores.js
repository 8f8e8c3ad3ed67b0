// Grows a forest on every core: node examples/forestOnAllCores.js [ROWS]
import { availableParallelism } from 'node:os';
import { isMainThread } from 'node:worker_threads';
import { forest, forestModel, load, mergeForests } from '@predictors/trees';
import { Piscina } from 'piscina';

/**
 * Runs in a worker. A model has functions, so it travels back in its saved form.
 * @param {{ X: import('@predictors/trees').Matrix, y: Float64Array, trees: number, seed: number }} task
 */
export default function grow({ X, y, trees, seed }) {
  return forest({ trees, seed }).fit(X, y).toJSON();
}

if (isMainThread) {
  const [rows, cols, trees] = [Number(process.argv[2] ?? 50_000), 8, 100];
  // Workers read a SharedArrayBuffer in place, where an ordinary one would be copied to each.
  const shared = (/** @type {number} */ length) => new Float64Array(new SharedArrayBuffer(8 * length));
  const X = { rows, cols, data: shared(rows * cols) };
  const y = shared(rows);
  for (let at = 0; at < X.data.length; at++) X.data[at] = Math.random();
  for (let i = 0; i < rows; i++) y[i] = 10 * X.data[i * cols] * X.data[i * cols + 1];

  const start = performance.now();
  const workers = Math.min(trees, availableParallelism());
  const pool = new Piscina({ filename: import.meta.url, minThreads: workers, maxThreads: workers });
  const tasks = Array.from({ length: workers }, (_, seed) =>
    pool.run({ X, y, seed, trees: Math.floor((trees + seed) / workers) }),
  );
  const parts = (await Promise.all(tasks)).map(
    (saved) => /** @type {import('@predictors/trees').ForestModel} */ (load(saved, { forestModel })),
  );
  const model = mergeForests(parts);
  await pool.destroy();

  const seconds = (performance.now() - start) / 1000;
  console.log(JSON.stringify({ workers, seconds, atCentre: model.predictOne(Array(cols).fill(0.5)) }));
}
