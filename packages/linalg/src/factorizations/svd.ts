import type { Table } from '@predictors/core';
import { checkResult, readFinite } from '../checks/operands';
import { tinySvd } from '../tiny/tinySvd';
import { golubKahan, type SVD } from './golubKahan';

/**
 * The thin singular value decomposition A = U diag(S) Vᵀ. For m ≥ n it takes about 6mn² + 15n³ operations.
 *
 * @example
 * svd([[3, 0], [0, 4], [0, 0]]).S; // Float64Array [4, 3]
 */
export function svd(A: Table): SVD {
  const source = readFinite('svd', 'A', A);
  const wide = source.rows < source.cols;
  const m = Math.max(source.rows, source.cols);
  const n = Math.min(source.rows, source.cols);
  const { U, S, V } = tinySvd(source, m, n, wide) ?? golubKahan(source, m, n, wide);
  checkResult('svd', S);
  return wide ? { U: V, S, V: U } : { U, S, V };
}
