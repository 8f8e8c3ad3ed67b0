import type { Table } from '@predictors/core';
import { checkResult } from '../checks/operands';
import { readSymmetric } from '../checks/square';
import { tinyEigenpairs } from '../tiny/tinyEigenpairs';
import { type Eigenpairs, symmetricEigenpairs } from './symmetricEigenpairs';

/**
 * The eigenvalues and eigenvectors of a symmetric matrix, A = V diag(values) Vᵀ, in about 10n³ operations.
 *
 * @example
 * eigenSymmetric([[2, 1], [1, 2]]).values; // Float64Array [1, 3], to rounding
 */
export function eigenSymmetric(A: Table): Eigenpairs {
  const source = readSymmetric('eigenSymmetric', A);
  const result = tinyEigenpairs(source) ?? symmetricEigenpairs('eigenSymmetric', source);
  checkResult('eigenSymmetric', result.values);
  return result;
}
