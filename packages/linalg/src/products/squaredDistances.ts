import { link, type Matrix, type Table } from '@predictors/core';
import { blank } from '../basics/matrix';
import { addProduct } from '../blocks/addProduct';
import { copyIn } from '../blocks/copy';
import { flip } from '../blocks/view';
import { checkResult, failShapes, readOperand } from '../checks/operands';
import { distanceKernel } from '../kernels/generated/distance';
import { byBlocks } from './byBlocks';
import { mirrorUpper } from './mirrorUpper';

/**
 * ‖aᵢ − bⱼ‖² for each row i of A and row j of B, which defaults to A. It sums the squared differences themselves,
 * so equal rows give exactly 0 and an offset such as a timestamp's costs no digits.
 *
 * @example
 * toRows(squaredDistances([[0, 0], [3, 4]])); // [[0, 25], [25, 0]]
 */
export function squaredDistances(A: Table, B: Table = A): Matrix {
  const from = readOperand('squaredDistances', 'A', A);
  const to = B === A ? from : readOperand('squaredDistances', 'B', B);
  if (from.cols !== to.cols && from.rows && to.rows) {
    failShapes('squaredDistances', from, to, 'their rows must have the same length');
  }
  const result = blank(from.rows, to.rows);
  // Mirroring a distance costs more than summing a few terms again.
  const symmetric = B === A && from.cols > 16;
  byBlocks('squaredDistances', result, from.cols, symmetric, (C, left, right, i, j, k) => {
    copyIn(left, from, i, k);
    copyIn(flip(right), to, j, k);
    addProduct(C, left, right, 1, symmetric && i === j, link(C.heap, distanceKernel).addDistances);
  });
  if (symmetric) mirrorUpper(result);
  checkResult('squaredDistances', result.data, from, to);
  return result;
}
