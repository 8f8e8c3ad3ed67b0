import { checkFinite, fail, type Matrix } from '@predictors/core';
import { isRounding } from './isRounding';

export interface CentredColumns {
  /** The transpose, less each column's mean. A constant column is exactly 0. */
  readonly lines: Matrix;
  readonly means: number[];
  readonly variances: number[];
}

/** For a table too wide for a scatter matrix. Without `centred`, the means are taken as 0. */
export function centredColumns(
  caller: string,
  X: Matrix,
  weights: Float64Array | undefined,
  centred: boolean,
): CentredColumns {
  checkFinite(caller, 'X', X);
  const { rows, cols } = X;
  const data = new Float64Array(rows * cols);
  const total = weights?.reduce((sum, weight) => sum + weight) ?? rows;
  const means: number[] = [];
  const variances: number[] = [];
  for (let j = 0; j < cols; j++) {
    const shift = centred ? X.data[j] : 0;
    const at = j * rows;
    let offset = 0;
    let variance = 0;
    for (let i = 0; i < rows; i++) {
      data[at + i] = X.data[i * cols + j] - shift;
      if (centred) offset += data[at + i] * (weights ? weights[i] : 1);
    }
    offset /= total;
    for (let i = 0; i < rows; i++) {
      data[at + i] -= offset;
      variance += data[at + i] * data[at + i] * (weights ? weights[i] : 1);
    }
    if (!(variance < 1e300)) fail(caller, `column ${j} is too large to square; rescale it`);
    const constant = isRounding(variance / total, shift + offset);
    if (constant) data.fill(0, at, at + rows);
    means.push(shift + offset);
    variances.push(constant ? 0 : variance / total);
  }
  return { lines: { rows: cols, cols: rows, data }, means, variances };
}
