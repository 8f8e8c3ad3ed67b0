import type { Table } from '@predictors/core';
import { readFinite } from '../checks/operands';
import { tinyQr } from '../tiny/tinyQr';
import { householderQr, type QR } from './householderQr';

/**
 * The thin factorisation A = Q R, in about 4mn · min(m, n) operations.
 *
 * @example
 * toRows(qr([[3], [4]]).R); // [[5]]
 */
export function qr(A: Table): QR {
  const source = readFinite('qr', 'A', A);
  return tinyQr(source) ?? householderQr('qr', source);
}
