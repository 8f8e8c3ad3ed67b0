import type { Matrix, Table } from '@predictors/core';
import { blank } from '../basics/matrix';
import { addProduct } from '../blocks/addProduct';
import { copyIn } from '../blocks/copy';
import { flip } from '../blocks/view';
import { checkResult, readOperand } from '../checks/operands';
import { byBlocks } from './byBlocks';

/** AᵀA, the dot products of A's columns, exactly symmetric. It takes mn² operations, half those of `multiply`. */
export function gram(A: Table): Matrix {
  const source = readOperand('gram', 'A', A);
  const result = blank(source.cols, source.cols);
  byBlocks('gram', result, source.rows, true, (C, left, right, i, j, k) => {
    copyIn(right, source, k, j);
    if (i !== j) copyIn(flip(left), source, k, i);
    addProduct(C, i === j ? flip(right) : left, right, 1, i === j);
  });
  checkResult('gram', result.data, source);
  return result;
}
