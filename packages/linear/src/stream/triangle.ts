import type { Matrix } from '@predictors/core';
import { triangularize, workShape } from '@predictors/linalg/blocks/reflectors';
import { withViews } from '@predictors/linalg/blocks/view';

const BLOCK_ROWS = 1024;

/**
 * Rows summed up as R in the QR factorisation of √w·(1, x − centre, y − centre). Its first row holds the total
 * weight and the means, and the rest is the factor of the centred columns. Unlike XᵀX it squares no condition number.
 */
export interface Triangle {
  readonly centre: Float64Array;
  /** Square, with a side one longer than `centre`. */
  readonly R: Float64Array;
}

/** The same rows about another centre, which changes only the first row. */
export function recentre({ centre, R }: Triangle, next: Float64Array): Triangle {
  const moved = R.slice();
  for (let j = 0; j < centre.length; j++) moved[j + 1] += (centre[j] - next[j]) * R[0];
  return { centre: next, R: moved };
}

export function meansIn({ centre, R }: Triangle): Float64Array {
  return centre.map((value, j) => value + R[j + 1] / R[0]);
}

export function addRows(
  caller: string,
  triangle: Triangle,
  tables: Matrix[],
  weights: Float64Array | undefined,
): Triangle {
  const { centre } = triangle;
  return extend(caller, triangle, tables[0].rows, (f64, at, step, start, count) => {
    for (let i = 0; i < count; i++) f64[at + i] = weights ? Math.sqrt(weights[start + i]) : 1;
    let column = 0;
    for (const { cols, data } of tables) {
      for (let j = 0; j < cols; j++) {
        const shift = centre[column++];
        const line = at + column * step;
        for (let i = 0, from = start * cols + j; i < count; i++, from += cols)
          f64[line + i] = (data[from] - shift) * f64[at + i];
      }
    }
  });
}

export function addTriangle(caller: string, triangle: Triangle, other: Triangle): Triangle {
  const { R } = recentre(other, triangle.centre);
  const size = other.centre.length + 1;
  return extend(caller, triangle, size, (f64, at, step, start, count) => {
    for (let j = 0; j < size; j++) for (let i = 0; i < count; i++) f64[at + j * step + i] = R[(start + i) * size + j];
  });
}

/** Puts `count` rows from `start` on into the heap, column j from `at + j * step`. */
type Fill = (f64: Float64Array, at: number, step: number, start: number, count: number) => void;

/** Factors R stacked on each block of new rows in turn, and centres the result on its means. */
function extend(caller: string, triangle: Triangle, rows: number, fill: Fill): Triangle {
  const size = triangle.centre.length + 1;
  const R = triangle.R.slice();
  for (let start = 0; start < rows; start += BLOCK_ROWS) {
    const count = Math.min(BLOCK_ROWS, rows - start);
    withViews(caller, [[size, size + count], [size, size], workShape(size)], (lines, next, work) => {
      const { f64 } = lines.heap;
      for (let i = 0; i < size; i++)
        for (let j = i; j < size; j++) f64[lines.at + j * lines.rowStep + i] = R[i * size + j];
      fill(f64, lines.at + size, lines.rowStep, start, count);
      triangularize(lines, next, work);
      for (let i = 0; i < size; i++)
        for (let j = i; j < size; j++) R[i * size + j] = f64[next.at + i * next.rowStep + j];
    });
  }
  const extended = { centre: triangle.centre, R };
  return recentre(extended, meansIn(extended));
}
