// Least squares on more rows than fit in memory: node examples/streamFromDuckDb.js [ROWS]
import { availableParallelism } from 'node:os';
import { isMainThread } from 'node:worker_threads';
import { DuckDBInstance } from '@duckdb/node-api';
import { leastSquaresStream } from '@predictors/linear';
import { Piscina } from 'piscina';

// Made-up rows, with y = 5 + 2a − 3b + c/2 + noise. For your own, select from read_parquet() or a table instead.
const QUERY = `
  SELECT a, b, c, 5 + 2 * a - 3 * b + c / 2 + (random() - 0.5) AS y
  FROM (SELECT random() AS a, random() AS b, (i % 100)::DOUBLE AS c FROM range($first, $end) AS rows(i))`;

/**
 * Runs in a worker, which holds one chunk of its rows at a time and sends back a few numbers.
 * @param {{ first: number, end: number }} share
 */
export default async function summarize(share) {
  const database = await DuckDBInstance.create(':memory:', { threads: '1' });
  const connection = await database.connect();
  const stream = leastSquaresStream();
  for await (const chunk of await connection.stream(QUERY, share)) {
    const [rows, cols] = [chunk.rowCount, chunk.columnCount - 1];
    const data = new Float64Array(rows * cols);
    const y = new Float64Array(rows);
    // A NULL becomes NaN, which the stream refuses, and not 0.
    chunk.visitColumnMajor((value, i, j) => {
      if (j < cols) data[i * cols + j] = Number(value ?? NaN);
      else y[i] = Number(value ?? NaN);
    });
    stream.add({ rows, cols, data }, y);
  }
  connection.closeSync();
  database.closeSync();
  return stream.toJSON();
}

if (isMainThread) {
  const rows = Number(process.argv[2] ?? 50_000_000);
  const start = performance.now();
  const workers = availableParallelism();
  const pool = new Piscina({ filename: import.meta.url, minThreads: workers, maxThreads: workers });
  const edge = (/** @type {number} */ k) => Math.floor((rows * k) / workers);
  const parts = await Promise.all(
    Array.from({ length: workers }, (_, k) => pool.run({ first: edge(k), end: edge(k + 1) })),
  );
  const stream = leastSquaresStream();
  for (const part of parts) stream.merge(part);
  const { intercept, coefficients } = stream.model();
  await pool.destroy();

  const seconds = (performance.now() - start) / 1000;
  const peakMegabytes = Math.round(process.resourceUsage().maxRSS / 1024);
  console.log(
    JSON.stringify({
      rows: stream.toJSON().rows,
      workers,
      seconds,
      peakMegabytes,
      intercept,
      coefficients: [...coefficients],
    }),
  );
}
