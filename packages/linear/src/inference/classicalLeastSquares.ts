import {
  defaultNames,
  fail,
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
import { sizeOf } from '../squares/whiten';
import type { Classical } from './classical';
import { countedRows } from './countedRows';
import { freedomOf } from './freedomOf';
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
  const features = wrapped.transform(countedRows(caller, split.X, given));
  const training = readTraining(caller, features, split.y, { weights: given as Numbers });
  requireOneTarget(caller, training);
  const { X, Y, weights } = training;
  const centred = !model.throughOrigin;
  const predicted = model.predict(X);
  freedomOf(caller, X.rows, model.parameters ?? 0);
  const names = wrapped.names ?? defaultNames(X.cols);
  const { kept, references, dependent, undeterminedColumn } = chooseColumns(caller, training, centred, names);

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
  if (disagreement > 1e-12 * spread + 1e-24 * measured.magnitudes[kept.length] + X.cols * rounding) {
    // Nearly dependent columns also part the two fits, and then only the very same fit tells whose data these are.
    const [again] = solveLeastSquares(caller, training, centred).thetas;
    if (model.coefficients.some((value, j) => value !== again[j])) return undefined;
    if (disagreement > unexplained / X.rows) {
      const fix = 'use fewer features or a lower degree, or ridge() with conformal()';
      fail(caller, `the columns are too nearly dependent for standard errors; ${fix}`);
    }
  }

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
      const fits = model.predict(queries);
      for (let i = 0; i < queries.rows; i++) {
        const column = undeterminedColumn(queries, i);
        if (column === undefined) continue;
        const cause = `${names[column]} breaks a rule that held in every training row, as an unseen category does`;
        fail(caller, `at row ${i} has no interval: its ${cause}`);
      }
      return { fits, variances: vector(queries.rows, (i) => varianceAt(rowOf(queries, i))) };
    },
    toTargetScale: (fit) => fit,
  };
}

/** Of dependent columns the last is dropped, so each category's first level goes last to become its reference. */
function chooseColumns(caller: string, training: Training, centred: boolean, names: readonly string[]) {
  const groups = names.map((name) => (/=.*\*.*=/.test(name) ? '' : name.slice(0, name.indexOf('=') + 1)));
  const isFirstLevel = (j: number) => !!groups[j] && groups[j] !== groups[j - 1] && groups[j] === groups[j + 1];
  const all = tabulate(names.length, (j) => j);
  const order = [...all.filter((j) => !isFirstLevel(j)), ...all.filter(isFirstLevel)];
  const problem = { ...training, X: takeColumns(training.X, order) };
  const measured = moments(caller, problem, centred);
  const { shift, squares, magnitudes, total } = measured;
  const remainders = orthogonalize(caller, problem, centred, measured);
  const dropped = new Set(order.filter((_, k) => !remainders[k].sound));
  const named = (test: (j: number) => boolean) => all.filter((j) => dropped.has(j) && test(j)).map((j) => names[j]);
  const rules = remainders.slice(0, order.length).filter(({ sound }) => !sound);
  const slacks = rules.map(({ combination }) =>
    Math.sqrt((1e-8 * sizeOf(combination, squares) + 1e-24 * sizeOf(combination, magnitudes)) / total),
  );
  return {
    /** A dropped column whose value in a new row is not what the others give, so that no data bear on that row's fit. */
    undeterminedColumn({ cols, data }: Matrix, i: number): number | undefined {
      const row = rules.length ? order.map((j, k) => data[i * cols + j] - shift[k]) : [];
      const broken = rules.find(({ combination }, k) => Math.abs(dot(combination, row)) > slacks[k]);
      return broken && order[broken.combination.length - 1];
    },
    kept: all.filter((j) => !dropped.has(j)),
    references: named(isFirstLevel),
    dependent: named((j) => !isFirstLevel(j)),
  };
}

function takeColumns(X: Matrix, columns: number[]): Matrix {
  if (columns.length === X.cols && columns.every((j, k) => j === k)) return X;
  return fromEntries(X.rows, columns.length, (i, k) => X.data[i * X.cols + columns[k]]);
}
