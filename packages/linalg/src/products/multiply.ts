import type { Matrix, Table } from '@predictors/core';
import { blank } from '../basics/matrix';
import { addProduct } from '../blocks/addProduct';
import { copyIn } from '../blocks/copy';
import { checkResult, failShapes, type Like, like, readOperand } from '../checks/operands';
import { addSmallProduct } from './addSmallProduct';
import { byBlocks } from './byBlocks';
import { dotRows } from './dotRows';

/**
 * The product A B, in 2mnk operations. A list B is a column, and gives a list.
 *
 * @example
 * multiply([[1, 2], [3, 4]], [1, 1]); // Float64Array [3, 7]
 */
export function multiply<Right extends Table>(A: Table, B: Right): Like<Right> {
  const left = readOperand('multiply', 'A', A);
  const right = readOperand('multiply', 'B', B);
  if (left.cols !== right.rows) failShapes('multiply', left, right, 'A needs as many columns as B has rows');
  const result = product(left, right);
  checkResult('multiply', result.data, left, right);
  return like(B, result);
}

function product(A: Matrix, B: Matrix): Matrix {
  const { rows, cols: depth } = A;
  const { cols } = B;
  const result = blank(rows, cols);
  // Packing pays only when each number is used several times.
  if (cols === 1) {
    for (let i = 0; i < rows; i += 4) dotRows(result.data, A.data, B.data, i);
  } else if (rows === 1 || rows * cols * depth < 600) {
    addSmallProduct(result, A.data, depth, 1, B);
  } else {
    byBlocks('multiply', result, depth, false, (C, left, right, i, j, k) => {
      copyIn(left, A, i, k);
      copyIn(right, B, k, j);
      addProduct(C, left, right);
    });
  }
  return result;
}
