import type { Matrix } from '@predictors/core';

type Values = Float64Array | Matrix;

/** The numbers of a list or a matrix, row after row. */
export function valuesOf(values: Values): Float64Array {
  return 'data' in values ? values.data : values;
}

export function targetCount(values: Values): number {
  return 'data' in values ? values.cols : 1;
}

/** `data` as a list or a matrix, whichever `pattern` is. */
export function shapedLike(pattern: Values, data: Float64Array): Values {
  return 'data' in pattern ? { rows: pattern.rows, cols: pattern.cols, data } : data;
}

/** NaN in the shape of `pattern`. */
export function missingLike(pattern: Values): Values {
  return shapedLike(pattern, new Float64Array(valuesOf(pattern).length).fill(NaN));
}

/** Writes the rows of `source` to the given `rows` of `target`. */
export function putRows(target: Values, rows: ArrayLike<number>, source: Values): void {
  const [to, from, cols] = [valuesOf(target), valuesOf(source), targetCount(target)];
  for (let i = 0; i < rows.length; i++) {
    for (let j = 0; j < cols; j++) to[rows[i] * cols + j] = from[i * cols + j];
  }
}
