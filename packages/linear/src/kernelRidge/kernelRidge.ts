import {
  checkOptions,
  type FitOptions,
  fail,
  flag,
  positive,
  readTraining,
  type VectorLearner,
} from '@predictors/core';
import { inUnits } from '../design/inUnits';
import { centredColumns } from '../squares/centredColumns';
import { chooseSettings } from './chooseSettings';
import { type KernelRidgeModel, kernelRidgeModel, type VectorKernelRidgeModel } from './kernelRidgeModel';
import { solveKernel } from './solveKernel';

export interface KernelRidgeOptions {
  /** The width of the kernel exp(−d²/(2σ²)). Left out, it is chosen by leave-one-out error. */
  readonly sigma?: number;
  /** The penalty. Left out, it is chosen by leave-one-out error. */
  readonly lambda?: number;
  /** Measures distance in each column's standard deviations. On unless `sigma` is given. */
  readonly standardize?: boolean;
}

type KernelRidgeLearner = VectorLearner<KernelRidgeModel, VectorKernelRidgeModel>;

/** The kernel matrix of this many rows nearly fills the largest heap. */
const MOST_ROWS = 16_000;

/**
 * Ridge regression with a Gaussian bump on every row: it solves (K + λW⁻¹)α = y − ȳ, which minimises Σwr² + λ·αᵀKα.
 * It takes time n³/3 and memory n², and refuses more than 16,000 rows.
 *
 * @example
 * kernelRidge().fit([0, 1, 2, 3, 4, 5, 6], [0, 0.8, 0.9, 0.1, -0.8, -1, -0.3]).predictOne(1.5); // about 1
 */
export function kernelRidge(options?: KernelRidgeOptions): KernelRidgeLearner {
  const caller = 'kernelRidge';
  const given = { ...checkOptions(caller, options, { sigma: positive, lambda: positive, standardize: flag }) };
  const { standardize = !given.sigma } = given;
  const fit = (inputs: unknown, y: unknown, fitOptions?: FitOptions<never>) => {
    const { X, Y, weights = new Float64Array(X.rows).fill(1), scalar } = readTraining(caller, inputs, y, fitOptions);
    if (X.rows > MOST_ROWS) {
      fail(
        caller,
        `X has ${X.rows} rows, and the limit is ${MOST_ROWS}; use pipeline([rbf({ centers: 500 })], ridge())`,
      );
    }
    const deviations = centredColumns(caller, X, weights, true).variances.map(Math.sqrt);
    const intercept = centredColumns(caller, Y, weights, true).means;
    const units = deviations.map((deviation) => (standardize ? deviation : 1));
    const spread = units.reduce((norm, unit, j) => Math.hypot(norm, unit && deviations[j] / unit), 0) || 1;
    const centred = { ...Y, data: Y.data.map((value, at) => value - intercept[at % Y.cols]) };
    const problem = { X: inUnits(X, X.data, units), Y: centred, weights };
    const [sigma, lambda] =
      given.sigma && given.lambda
        ? [given.sigma, given.lambda]
        : chooseSettings(problem, spread, given.sigma, given.lambda);
    const alpha = solveKernel(problem, sigma, lambda) ?? fail(caller, `lambda ${lambda} is lost in rounding; raise it`);
    const parameters = { centers: X.data, alpha, units, sigma, lambda, standardize };
    return kernelRidgeModel({ ...parameters, intercept: (scalar ? intercept[0] : intercept) as number });
  };
  return Object.freeze({ fit }) as KernelRidgeLearner;
}
