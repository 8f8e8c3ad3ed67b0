import { fail, type Numbers, oneOf, wholeNumber } from '@predictors/core';
import { BLOCK_ROWS } from '../transform/columnLoops';
import { type Features, tableTransform } from '../transform/createTransform';
import { type Inputs, numbers, optional, restore, strings } from '../transform/restore';
import { checkSize } from '../transform/size';
import { lagrangeBasis } from './lagrangeBasis';
import { listTerms } from './polynomialTerms';

/**
 * - `'chebyshev'`: products of Chebyshev polynomials `T1(x)`, `T2(x)`, …, with the training range mapped to [−1, 1].
 * - `'power'`: products of the plain powers `x`, `x^2`, ….
 * - `'lagrange'`: `L0(x)`, `L1(x)`, …, each 1 at its own node and 0 at the other `degree`, with the Chebyshev
 *   interactions.
 */
export type PolynomialBasis = 'chebyshev' | 'power' | 'lagrange';

export interface PolynomialTransform extends Features {
  readonly degree: number;
  readonly basis: PolynomialBasis;
}

interface PolynomialParameters extends Inputs {
  readonly degree: number;
  readonly basis: PolynomialBasis;
  /** The training range, which plain powers do not need. */
  readonly lows?: Numbers;
  readonly highs?: Numbers;
}

/** What `polynomial` learns, from its parameters. */
export function polynomialTransform(parameters: PolynomialParameters): PolynomialTransform {
  const scaled = parameters?.basis !== 'power';
  const range = scaled ? numbers : optional(numbers);
  const readers = { inputs: strings, ...polynomialRules(), lows: range, highs: range };
  const saved = restore('polynomialTransform', parameters, readers);
  const { inputs, degree, basis } = saved;
  const { lows, highs } = saved as Record<'lows' | 'highs', Float64Array>;
  checkTermCount(1, inputs.length, degree);
  const { names, own, products } = listTerms(inputs, degree, basis);
  const lagrange = basis === 'lagrange' && lagrangeBasis(degree);
  // Below this size no term overflows.
  const limit = 1e300 ** (1 / (lagrange ? degree + 1 : degree)) / (scaled ? 4 : 1);

  const width = names.length;
  const blockRows = width > 100 ? BLOCK_ROWS / 2 : BLOCK_ROWS;
  const isConstant = (j: number) => scaled && lows[j] === highs[j];

  return tableTransform('polynomial', saved, names, ({ rows, cols, data }, out) => {
    for (let first = 0; first < rows && degree; first += blockRows) {
      const start = first * width;
      const end = Math.min(first + blockRows, rows) * width;
      for (let j = 0; j < cols; j++) {
        if (isConstant(j)) continue;
        const low = scaled ? lows[j] : 0;
        const high = scaled ? highs[j] : 0;
        for (let i = first, at = start + own[cols + j]; at < end; i++, at += width) {
          const x = data[i * cols + j];
          // In this form the range's ends give exactly ∓1, so a column of two values has exactly constant even terms.
          const u = scaled ? (x - low - (high - x)) / (high - low) : x;
          if (!(Math.abs(u) < limit)) fail('polynomial', `X row ${i}, column ${j} is ${x}, whose terms overflow`);
          out[at] = u;
        }
        for (let p = 2, k = 2 * cols + j; p <= degree; p++, k += cols) {
          const [to, u, last] = [own[k], own[cols + j], own[k - cols]];
          if (scaled) recur(out, start, end, width, to, u, last, p > 2 ? own[k - 2 * cols] : -1);
          else multiply(out, start, end, width, to, u, last);
        }
      }
      for (let k = 0; k < products.length; k += 3) {
        multiply(out, start, end, width, products[k], products[k + 1], products[k + 2]);
      }
      for (let j = 0; j < cols; j++) {
        for (let at = start; at < end && (lagrange || isConstant(j)); at += width) {
          // A column that was constant in training gives zeros and one constant, in case there is no intercept.
          if (isConstant(j)) out[at + own[cols + j]] = 1;
          else if (lagrange) {
            const values = lagrange(out[at + own[cols + j]]);
            for (let p = 0; p <= degree; p++) out[at + own[p * cols + j]] = values[p];
          }
        }
      }
    }
  });
}

/** Column `to` is the product of columns `a` and `b`, in the rows between two offsets. */
function multiply(out: Float64Array, start: number, end: number, width: number, to: number, a: number, b: number) {
  const toA = a - to;
  const toB = b - to;
  for (let at = start + to; at < end; at += width) out[at] = out[at + toA] * out[at + toB];
}

/** Chebyshev's Tₚ = 2u·Tₚ₋₁ − Tₚ₋₂, in the same way. T₀ is 1, and has no column. */
function recur(
  out: Float64Array,
  start: number,
  end: number,
  width: number,
  to: number,
  u: number,
  last: number,
  before: number,
) {
  for (let at = start; at < end; at += width) {
    out[at + to] = 2 * out[at + u] * out[at + last] - (before < 0 ? 1 : out[at + before]);
  }
}

export function polynomialRules() {
  return { degree: wholeNumber(0, 100), basis: oneOf('chebyshev', 'power', 'lagrange') };
}

export function checkTermCount(rows: number, cols: number, degree: number): void {
  let count = 1;
  for (let p = 1; p <= degree; p++) count = (count * (cols + p)) / p;
  checkSize('polynomial', rows, count - 1, 'lower the degree, or pick some columns with columns()');
}
