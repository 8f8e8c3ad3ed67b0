import {
  checkParameters,
  checkValue,
  fail,
  flag,
  isList,
  link,
  type Matrix,
  type Model,
  type Numbers,
  positive,
  predictors,
  restoreNumbers,
  saveNumbers,
  type VectorModel,
  type Versioned,
  wholeNumber,
  withHeap,
} from '@predictors/core';
import { bumpsKernel } from '../kernels/generated/bumps';

interface Settings {
  /** In standard deviations if `standardize` is on, or else in the data's units. */
  readonly sigma: number;
  readonly lambda: number;
  readonly standardize: boolean;
}

export interface KernelRidgeModel extends Model, Settings {}
export interface VectorKernelRidgeModel extends VectorModel, Settings {}

interface Given<Intercept> extends Versioned {
  /** The centres, row after row, in the data's units. */
  readonly centers: Numbers;
  /** Every centre's height for the first target, then for the next. */
  readonly alpha: Numbers;
  readonly intercept: Intercept;
  /** What each column is divided by. A unit of 0 leaves its column out. */
  readonly units: Numbers;
  readonly sigma: number;
  readonly lambda: number;
  readonly standardize: boolean;
}

/** √(2 ln 2): in units of this many σ, a bump is 2^−d². */
export const WIDTH = 1.1774100225154747;

/**
 * The predictor intercept + Σα·exp(−‖(x − c)/units‖²/(2σ²)) over the centres c. A prediction takes time n·d.
 *
 * @example
 * kernelRidgeModel({ centers: [0], alpha: [2], intercept: 1, units: [1], sigma: 1, lambda: 1, standardize: false });
 */
export function kernelRidgeModel(parameters: Given<number>): KernelRidgeModel;
export function kernelRidgeModel(parameters: Given<Numbers>): VectorKernelRidgeModel;
export function kernelRidgeModel(parameters: Given<number | Numbers>): object {
  const kind = 'kernelRidgeModel';
  const rules = { centers: 0, alpha: 0, intercept: 0, units: 0, sigma: 0, lambda: 0, standardize: flag } as const;
  const { sigma, lambda, standardize = false, ...given } = checkParameters(kind, 1, parameters, rules);
  checkValue(kind, 'sigma', sigma, positive);
  checkValue(kind, 'lambda', lambda, positive);
  const scalar = !isList(given.intercept);
  const intercept = restoreNumbers(kind, 'intercept', scalar ? [given.intercept] : given.intercept);
  const units = restoreNumbers(kind, 'units', given.units);
  const alpha = restoreNumbers(kind, 'alpha', given.alpha);
  const [cols, targets] = [units.length, intercept.length];
  const rows = alpha.length / targets;
  checkValue(kind, 'the count of alpha for each intercept', rows, wholeNumber(1));
  const centers = restoreNumbers(kind, 'centers', given.centers, rows * cols);

  // Measured from the first centre, so that timestamps keep their digits. The heights follow the columns.
  const place = (x: number, j: number) => units[j] && (x - centers[j]) / units[j] / (WIDTH * sigma);
  const stride = (rows + 3) & ~3;
  const lines = new Float64Array(stride * (cols + targets));
  for (let i = 0; i < rows; i++) {
    for (let j = 0; j < cols; j++) lines[j * stride + i] = place(centers[i * cols + j], j);
    for (let k = 0; k < targets; k++) lines[(cols + k) * stride + i] = alpha[k * rows + i];
  }
  if (!(lines.reduce((sum, x) => sum + Math.abs(x), 0) < 1e300)) fail(kind, 'alpha or centers / sigma is too large');

  const evaluate = (X: Matrix, out: Float64Array) =>
    withHeap(kind, [8 * lines.length, 8 * cols, 8 * stride + 64], (heap, [linesAt, xAt, bumpsAt]) => {
      const { f64 } = heap;
      const { bumps, sumProducts } = link(heap, bumpsKernel);
      f64.set(lines, linesAt / 8);
      for (let i = 0; i < X.rows; i++) {
        for (let j = 0; j < cols; j++) f64[xAt / 8 + j] = place(X.data[i * cols + j], j);
        bumps(bumpsAt, xAt, 1, cols, linesAt, stride, stride);
        for (let k = 0; k < targets; k++) {
          out[i * targets + k] = intercept[k] + sumProducts(bumpsAt, linesAt + 8 * (cols + k) * stride, stride);
        }
      }
    });
  const settings = { sigma, lambda, standardize };
  return Object.freeze({
    ...settings,
    ...predictors(kind, cols, scalar ? 0 : targets, evaluate),
    toJSON: () => ({
      kind,
      version: 1,
      centers: saveNumbers(centers),
      alpha: saveNumbers(alpha),
      intercept: scalar ? saveNumbers(intercept)[0] : saveNumbers(intercept),
      units: saveNumbers(units),
      ...settings,
    }),
  });
}
