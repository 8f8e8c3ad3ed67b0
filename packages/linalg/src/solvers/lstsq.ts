import { checkOptions, openFraction, type Table } from '@predictors/core';
import { blank } from '../basics/matrix';
import { checkResult, type Like, like, readFinite } from '../checks/operands';
import { minimumNorm } from './minimumNorm';
import { readRightSide } from './solve';

export interface RankOptions {
  /**
   * A column is dependent when the others leave less than about this share of its length unexplained.
   * The default is 128ε√max(m, n), a little above rounding error.
   */
  readonly tolerance?: number;
}

/**
 * The X that minimises ‖A X − B‖, and the shortest such X where there are many. A may be tall, wide or of any rank,
 * with columns in any units. It takes about 2mn · min(m, n) operations.
 *
 * @example
 * lstsq([[1, 0], [1, 1], [1, 2]], [1, 3, 5]); // Float64Array [1, 2], to rounding
 */
export function lstsq<Right extends Table>(A: Table, B: Right, options?: RankOptions): Like<Right> {
  const { tolerance } = checkOptions('lstsq', options, { tolerance: openFraction });
  const left = readFinite('lstsq', 'A', A);
  const { X } = minimumNorm('lstsq', left, readRightSide('lstsq', left, B), tolerance);
  checkResult('lstsq', X.data);
  return like(B, X);
}

/** The number of independent columns, as `lstsq` counts them. */
export function rank(A: Table, options?: RankOptions): number {
  const { tolerance } = checkOptions('rank', options, { tolerance: openFraction });
  const source = readFinite('rank', 'A', A);
  return minimumNorm('rank', source, blank(source.rows, 0), tolerance).rank;
}
