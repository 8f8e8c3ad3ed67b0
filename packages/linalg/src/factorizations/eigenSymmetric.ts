import type { Table } from '@predictors/core';
import { checkResult } from '../checks/operands';
import { readSymmetric } from '../checks/square';
import { type Eigenpairs, symmetricEigenpairs } from './symmetricEigenpairs';

/**
 * The eigenvalues and eigenvectors of a symmetric matrix, A = V diag(values) Vᵀ, in about 8n³ operations.
 *
 * @example
 * eigenSymmetric([[2, 1], [1, 2]]).values; // Float64Array [1, 3]
 */
export function eigenSymmetric(A: Table): Eigenpairs {
  const result = symmetricEigenpairs('eigenSymmetric', readSymmetric('eigenSymmetric', A));
  checkResult('eigenSymmetric', result.values);
  return result;
}
