import type { Matrix } from '@predictors/core';

/** C += A B with no packing, where entry (i, k) of A is `a[i * rowStep + k * colStep]`. */
export function addSmallProduct(C: Matrix, a: Float64Array, rowStep: number, colStep: number, B: Matrix): void {
  const { rows, cols, data } = C;
  const b = B.data;
  for (let i = 0; i < rows; i++) {
    for (let k = 0; k < B.rows; k++) {
      const factor = a[i * rowStep + k * colStep];
      for (let j = 0; j < cols; j++) data[i * cols + j] += factor * b[k * cols + j];
    }
  }
}
