import { fail, type Numbers, oneOf, wholeNumber } from '@predictors/core';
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
  const { names, own, runs } = listTerms(inputs, degree, basis);
  const lagrange = basis === 'lagrange' && lagrangeBasis(degree);
  // Below this size no term overflows.
  const limit = 1e300 ** (1 / (lagrange ? degree + 1 : degree)) / (scaled ? 4 : 1);

  return tableTransform('polynomial', saved, names, ({ rows, cols, data }, out) => {
    for (let i = 0, at = 0; i < rows && degree; i++, at += names.length) {
      let hasConstant = false;
      for (let j = 0; j < cols; j++) {
        const x = data[i * cols + j];
        if (scaled && lows[j] === highs[j]) {
          hasConstant = true;
          continue;
        }
        // In this form the ends of the range give exactly ∓1, so a column of two values has exactly constant even terms.
        const u = scaled ? (x - lows[j] - (highs[j] - x)) / (highs[j] - lows[j]) : x;
        if (!(Math.abs(u) < limit)) fail('polynomial', `X row ${i}, column ${j} is ${x}, whose terms overflow`);
        for (let place = cols + j, before = 1, term = u; place < own.length; place += cols) {
          out[at + own[place]] = term;
          const next = scaled ? 2 * u * term - before : u * term;
          before = term;
          term = next;
        }
      }
      multiplyRuns(runs, out, at);
      for (let j = 0; (hasConstant || lagrange) && j < cols; j++) {
        // A column that was constant in training gives one constant feature, in case there is no intercept, and zeros.
        if (lows[j] === highs[j]) out[at + own[cols + j]] = 1;
        else if (lagrange) {
          const values = lagrange(out[at + own[cols + j]]);
          for (let p = 0; p <= degree; p++) out[at + own[p * cols + j]] = values[p];
        }
      }
    }
  });
}

function multiplyRuns(runs: Int32Array, out: Float64Array, at: number): void {
  for (let k = 0; k < runs.length; k += 4) {
    const end = at + runs[k + 1];
    const factor = out[at + runs[k + 2]];
    for (let to = at + runs[k], from = at + runs[k + 3]; to < end; ) out[to++] = factor * out[from++];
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
