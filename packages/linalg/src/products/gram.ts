import type { Matrix, Table } from '@predictors/core';
import { blank } from '../basics/matrix';
import { addProduct } from '../blocks/addProduct';
import { copyIn } from '../blocks/copy';
import { flip } from '../blocks/view';
import { checkResult, readOperand } from '../checks/operands';
import { addSmallProduct } from './addSmallProduct';
import { byBlocks } from './byBlocks';
import { mirrorUpper } from './mirrorUpper';

/**
 * AᵀA, the dot products of A's columns, exactly symmetric. It takes mn² operations, half those of `multiply`.
 *
 * @example
 * toRows(gram([[1, 2], [3, 4]])); // [[10, 14], [14, 20]]
 */
export function gram(A: Table): Matrix {
  const source = readOperand('gram', 'A', A);
  const result = blank(source.cols, source.cols);
  if (source.rows * result.data.length < 300) addSmallProduct(result, source.data, 1, source.cols, source);
  else
    byBlocks('gram', result, source.rows, true, (C, left, right, i, j, k) => {
      copyIn(right, source, k, j);
      if (i !== j) copyIn(flip(left), source, k, i);
      addProduct(C, i === j ? flip(right) : left, right, 1, i === j);
    });
  mirrorUpper(result);
  checkResult('gram', result.data, source);
  return result;
}
