import {
  checkParameters,
  checkValue,
  fail,
  type Numbers,
  oneOf,
  restoreNumbers,
  saveNumbers,
  type Versioned,
  wholeNumber,
} from '@predictors/core';
import { type Features, tableTransform } from '../transform/createTransform';
import { restoreNames } from '../transform/readStep';
import { checkSize } from '../transform/size';
import { lagrangeBasis } from './lagrangeBasis';
import { listTerms } from './polynomialTerms';

/**
 * - `'chebyshev'`: products of Chebyshev polynomials `T1(x)`, `T2(x)`, …, with the training range mapped to [−1, 1].
 * - `'power'`: products of the plain powers `x`, `x^2`, ….
 * - `'lagrange'`: for each column, `L0(x)`, `L1(x)`, …, each 1 at its own node and 0 at the other `degree`;
 *   then the Chebyshev interactions.
 */
export type PolynomialBasis = 'chebyshev' | 'power' | 'lagrange';

export interface PolynomialTransform extends Features {
  readonly degree: number;
  readonly basis: PolynomialBasis;
}

interface PolynomialParameters extends Versioned {
  readonly inputs: readonly string[];
  readonly degree: number;
  readonly basis: PolynomialBasis;
  /** The training range, which plain powers do not need. */
  readonly lows?: Numbers;
  readonly highs?: Numbers;
}

export function polynomialTransform(parameters: PolynomialParameters): PolynomialTransform {
  const kind = 'polynomialTransform';
  const given = checkParameters(kind, 1, parameters, { inputs: 0, degree: 0, basis: 0, lows: 0, highs: 0 });
  const { degree, basis } = given;
  checkValue(kind, 'degree', degree, polynomialRules().degree);
  checkValue(kind, 'basis', basis, polynomialRules().basis);
  const inputs = restoreNames(kind, 'inputs', given.inputs);
  const cols = inputs.length;
  checkTermCount(kind, 1, cols, degree);
  const scaled = basis !== 'power';
  const lows = restoreNumbers(kind, 'lows', scaled ? given.lows : [], scaled ? cols : 0);
  const highs = restoreNumbers(kind, 'highs', scaled ? given.highs : [], scaled ? cols : 0);
  const toJSON = () => ({
    kind,
    version: 1,
    inputs,
    degree,
    basis,
    ...(scaled && { lows: saveNumbers(lows), highs: saveNumbers(highs) }),
  });

  const lagrange = basis === 'lagrange' ? lagrangeBasis(degree) : undefined;
  const { names, values, ownTerms, products } = listTerms(inputs, degree, basis);
  const width = names.length;
  // Below this size no term overflows, in any of the bases.
  const limit = 1e300 ** (1 / degree) / (scaled ? 4 : 1);

  return tableTransform('polynomial', cols, names, { degree, basis, toJSON }, ({ rows, data }, out) => {
    for (let i = 0; i < rows; i++) {
      for (let j = 0; j < cols; j++) {
        const x = data[i * cols + j];
        // A column that was constant in training leaves all its terms at 0.
        if (scaled && lows[j] === highs[j]) continue;
        // In this form the ends of the range give exactly ∓1, so a column of two values has exactly constant even terms.
        const u = scaled ? (x - lows[j] - (highs[j] - x)) / (highs[j] - lows[j]) : x;
        if (!(Math.abs(u) < limit)) fail('polynomial', `X row ${i}, column ${j} is ${x}, whose terms overflow`);
        for (let p = 0, before = 1, term = u; p < degree; p++) {
          values[ownTerms[j * degree + p]] = term;
          const next = scaled ? 2 * u * term - before : u * term;
          before = term;
          term = next;
        }
        lagrange?.(u, values, j * (degree + 1));
      }
      for (let k = 0; k < products.length; k += 3)
        values[products[k]] = values[products[k + 1]] * values[products[k + 2]];
      for (let t = 0; t < width; t++) out[i * width + t] = values[t];
    }
  });
}

export function polynomialRules() {
  return { degree: wholeNumber(0, 100), basis: oneOf('chebyshev', 'power', 'lagrange') };
}

export function checkTermCount(caller: string, rows: number, cols: number, degree: number): void {
  let count = 1;
  for (let p = 1; p <= degree; p++) count = (count * (cols + p)) / p;
  checkSize(caller, rows, count - 1, 'lower the degree, or pick some columns with columns()');
}
