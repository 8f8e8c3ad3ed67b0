import {
  defaultNames,
  type Matrix,
  type Numbers,
  readMatrix,
  readTraining,
  requireOneTarget,
  splitTarget,
  type Training,
  type Unwrapped,
} from '@predictors/core';
import type { LinearModel } from '../linearModel';
import { meansOf } from '../squares/means';
import { moments } from '../squares/moments';
import { orthogonalize } from '../squares/orthogonalize';
import { fromEntries } from '../squares/rowSpace';
import { solveLeastSquares } from '../squares/solveLeastSquares';
import { dot, tabulate, vector } from '../squares/vectors';
import type { Classical } from './classical';
import { INTERCEPT } from './terms';

/** Refits on independent columns. Gives nothing if that is not the model's own fit. */
export function classicalLeastSquares(
  caller: string,
  wrapped: Unwrapped,
  inputs: unknown,
  target: unknown,
  given: unknown,
): Classical | undefined {
  const model = wrapped.model as LinearModel;
  const split = splitTarget(caller, inputs, target);
  const training = readTraining(caller, wrapped.transform(split.X), split.y, { weights: given as Numbers });
  requireOneTarget(caller, training);
  const { X, Y, weights } = training;
  const centred = !model.throughOrigin;
  const predicted = model.predict(X);
  const names = wrapped.names ?? defaultNames(X.cols);
  const { kept, references, dependent } = chooseColumns(caller, training, centred, names);

  const problem = { X: takeColumns(X, kept), Y, weights };
  const measured = moments(caller, problem, centred);
  const {
    thetas: [theta],
    sound,
  } = solveLeastSquares(caller, problem, centred, () => measured);
  const { shift, offset } = measured;
  const means = meansOf(measured);
  const spread = measured.scatter[kept.length][kept.length];
  const rowOf = ({ cols, data }: Matrix, i: number) =>
    vector(kept.length, (k) => data[i * cols + kept[k]] - shift[k] - offset[k]);
  const varianceAt = (row: number[]) =>
    sound.reduce((sum, { combination, pivot }) => sum + dot(combination, row) ** 2 / pivot, +centred / measured.total);

  let unexplained = 0;
  let disagreement = 0;
  for (let i = 0; i < X.rows; i++) {
    const fit = means[kept.length] + dot(rowOf(X, i), theta);
    unexplained += (weights?.[i] ?? 1) * (Y.data[i] - fit) ** 2;
    disagreement += (weights?.[i] ?? 1) * (predicted[i] - fit) ** 2;
  }
  const rounding =
    1e-28 * model.coefficients.reduce((sum, value, j) => sum + (value * X.data[j]) ** 2 * measured.total, 0);
  if (disagreement > 1e-12 * spread + 1e-24 * measured.magnitudes[kept.length] + X.cols * rounding) return undefined;

  const withFirst = <Item>(first: Item, rest: Item[]) => (centred ? [first, ...rest] : rest);
  const variances = kept.map((_, k) =>
    sound.reduce((sum, { combination, pivot }) => sum + (combination[k] ?? 0) ** 2 / pivot, 0),
  );
  return {
    names: withFirst(
      INTERCEPT,
      kept.map((j) => names[j]),
    ),
    estimates: withFirst(theta[kept.length], theta.slice(0, -1)),
    variances: withFirst(varianceAt(means), variances),
    references,
    dependent,
    hasIntercept: centred,
    rows: X.rows,
    unexplained,
    r2: spread > 0 ? 1 - unexplained / spread : 1,
    at(input) {
      const queries = readMatrix(caller, 'at', wrapped.transform(input));
      return { fits: model.predict(queries), variances: vector(queries.rows, (i) => varianceAt(rowOf(queries, i))) };
    },
    toTargetScale: (fit) => fit,
  };
}

/** Of dependent columns the last is dropped, so each category's first level goes last to become its reference. */
function chooseColumns(caller: string, training: Training, centred: boolean, names: readonly string[]) {
  const groups = names.map((name) => name.slice(0, name.indexOf('=') + 1));
  const isFirstLevel = (j: number) => !!groups[j] && groups[j] !== groups[j - 1];
  const all = tabulate(names.length, (j) => j);
  const order = [...all.filter((j) => !isFirstLevel(j)), ...all.filter(isFirstLevel)];
  const problem = { ...training, X: takeColumns(training.X, order) };
  const remainders = orthogonalize(caller, problem, centred, moments(caller, problem, centred));
  const dropped = new Set(order.filter((_, k) => !remainders[k].sound));
  const named = (test: (j: number) => boolean) => all.filter((j) => dropped.has(j) && test(j)).map((j) => names[j]);
  return {
    kept: all.filter((j) => !dropped.has(j)),
    references: named(isFirstLevel),
    dependent: named((j) => !isFirstLevel(j)),
  };
}

function takeColumns(X: Matrix, columns: number[]): Matrix {
  if (columns.length === X.cols && columns.every((j, k) => j === k)) return X;
  return fromEntries(X.rows, columns.length, (i, k) => X.data[i * X.cols + columns[k]]);
}
