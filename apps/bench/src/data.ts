import { randomLcg, randomNormal } from 'd3-random';
import type { Matrix } from './workload';

export function uniformMatrix(rows: number, cols: number, seed = 1): Matrix {
  return generate(rows, cols, randomLcg(seed));
}

/** Columns as real tables have them: correlated, skewed, and every third with many ties. All lie in [0, 1]. */
export function skewedMatrix(rows: number, cols: number, seed = 1): Matrix {
  const random = randomLcg(seed);
  let previous = 0;
  return generate(rows, cols, (j) => {
    previous = j ? 0.6 * previous + 0.4 * random() : random();
    return j % 3 === 2 ? Math.round(previous * 8) / 8 : previous ** (1 + (j % 4));
  });
}

/** Friedman's first function plus unit noise, with unseen rows. Columns that are not there count as 0.5. */
export function friedman(rows: number, cols: number, queries = 1000, columns = uniformMatrix) {
  const noise = randomNormal.source(randomLcg(3))();
  const targets = (X: Matrix) =>
    new Float64Array(X.rows).map((_, i) => {
      const x = (j: number) => (j < cols ? X.data[i * cols + j] : 0.5);
      return 10 * Math.sin(Math.PI * x(0) * x(1)) + 20 * (x(2) - 0.5) ** 2 + 10 * x(3) + 5 * x(4) + noise();
    });
  const X = columns(rows, cols, 1);
  const query = columns(queries, cols, 2);
  return { X, y: targets(X), query, truth: targets(query) };
}

export function toRows({ rows, cols, data }: Matrix): number[][] {
  return Array.from({ length: rows }, (_, i) => Array.from(data.subarray(i * cols, (i + 1) * cols)));
}

function generate(rows: number, cols: number, next: (column: number) => number): Matrix {
  const data = new Float64Array(rows * cols);
  for (let i = 0; i < data.length; i++) data[i] = next(i % cols);
  return { rows, cols, data };
}
