import { fail } from '@predictors/core';
import { tabulate } from '../squares/vectors';
import { type Axis, areAlike } from './axis';
import { addProduct, type Doubled, divide, dotDoubled, negate } from './doubled';
import { powerSums } from './powerSums';

export interface Polynomial {
  /** Of 1, x, x², ... */
  readonly powers: number[];
  /** Of 1, t, t², ..., which evaluate accurately wherever the data lie. */
  readonly scaled: number[];
  /** The polynomials in t that are orthonormal over the data, one for each fitted parameter. */
  readonly basis: number[][];
  readonly r2: number;
  /** The square root of Σwr². */
  readonly residual: number;
}

/** Least squares by power sums. With too few distinct x, the degree is the highest that they determine. */
export function fitPolynomial(
  x: Axis,
  y: Axis,
  weights: Float64Array | undefined,
  wanted: number,
  quick = !weights && x.values.length > 1000,
): Polynomial {
  const distinct: number[] = [];
  for (let i = 0; i < x.values.length && distinct.length <= wanted; i++) {
    const value = x.values[i];
    if (!distinct.some((other) => areAlike(other, value))) distinct.push(value);
  }
  const degree = distinct.length - 1;
  const sums = powerSums(x, y, weights, degree, quick);
  const zeros = (length: number) => tabulate(length, (): Doubled => [0, 0]);
  const earlier: { polynomial: Doubled[]; moments: Doubled[]; square: Doubled }[] = [];
  const basis: number[][] = [];
  const fitted = zeros(degree + 1);
  let rss = sums.uu;
  // Gram-Schmidt on 1, t, t², ..., in the inner product that the sums define.
  for (let k = 0; k <= degree; k++) {
    const polynomial = zeros(k + 1);
    polynomial[k] = [1, 0];
    for (const other of earlier) {
      addMultiple(polynomial, negate(divide(dotDoubled(polynomial, other.moments), other.square)), other.polynomial);
    }
    const moments = tabulate(degree + 1, (j) => dotDoubled(polynomial, sums.t, j));
    const square = dotDoubled(polynomial, moments);
    const projection = dotDoubled(polynomial, sums.ut);
    const share = divide(projection, square);
    addMultiple(fitted, share, polynomial);
    rss = addProduct(rss, negate(share), projection);
    earlier.push({ polynomial, moments, square });
    basis.push(polynomial.map((term) => term[0] / Math.sqrt(square[0])));
    const growth = basis[k].reduce((size, term, j) => size + term * term * sums.t[2 * j][0], 0);
    // Quick sums leave 15 digits right up to here, in the residual too.
    if (quick && !(growth * sums.uu[0] < 1e8 * rss[0])) return fitPolynomial(x, y, weights, wanted, false);
    if (!(growth < 1e24))
      fail('trend', `degree ${wanted} is too high for x values this uneven; lower it, or fit the logarithm of x`);
  }

  const scaled = fitted.map((term, k) => addProduct([k ? 0 : y.centre, 0], term, [1 / y.scale, 0]));
  const powers = expand(scaled, -x.centre, x.scale);
  while (powers.length <= wanted) powers.push(0);
  const total = addProduct(sums.uu, negate(sums.ut[0]), divide(sums.ut[0], sums.t[0]))[0];
  const unexplained = Math.max(0, rss[0]);
  return {
    powers,
    scaled: scaled.map((term) => term[0]),
    basis,
    r2: total > 0 ? 1 - unexplained / total : 1,
    residual: Math.sqrt(unexplained) / y.scale,
  };
}

/** The coefficients of 1, x, x², ... in a polynomial of (x + shift) · scale, by Horner's rule. */
export function expand(polynomial: readonly Doubled[], shift: number, scale: number): number[] {
  const terms = polynomial.map((term, k) => addProduct([0, 0], term, [scale ** k, 0]));
  for (let done = 0; done < terms.length; done++) {
    for (let k = terms.length - 2; k >= done; k--) terms[k] = addProduct(terms[k], terms[k + 1], [shift, 0]);
  }
  return terms.map((term) => term[0]);
}

function addMultiple(polynomial: Doubled[], factor: Doubled, other: readonly Doubled[]): void {
  for (let j = 0; j < other.length; j++) polynomial[j] = addProduct(polynomial[j], factor, other[j]);
}
