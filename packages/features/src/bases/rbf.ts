import {
  checkFinite,
  checkOptions,
  checkValue,
  createRandom,
  fail,
  flag,
  indices,
  integer,
  type Matrix,
  positive,
  readMatrix,
  type Step,
  shuffle,
  type Table,
  takeRows,
  wholeNumber,
} from '@predictors/core';
import { kMeans } from '@predictors/numerics/kMeans';
import { inUnits } from '../transform/columnLoops';
import { columnMoments } from '../transform/columnStatistics';
import { tableStep } from '../transform/readStep';
import { checkSize } from '../transform/size';
import { type RbfTransform, rbfTransform } from './rbfTransform';

export interface RbfOptions {
  /** The bumps' width. Left out, it follows the spacing of the centres. */
  readonly sigma?: number;
  /** How many centres to find by k-means, or the centres themselves. Left out, every training row is one. */
  readonly centers?: number | Table;
  /** Measures distance in each column's standard deviations. On unless `sigma` is given. */
  readonly standardize?: boolean;
  /** For k-means. */
  readonly seed?: number;
}

/** σ is judged from this many centres, each against all the others. */
const PROBES = 32;
/** k-means gets a sample of a long table and few rounds, since bumps overlap and need not lie at exact means. */
const SAMPLED_EACH = 32;
const FEWEST_SAMPLED = 2048;
const ROUNDS = 10;

/**
 * Replaces the columns with Gaussian bumps exp(−‖x − c‖²/(2σ²)), one for each centre c. O(nd) for each centre.
 *
 * @example
 * pipeline([rbf({ centers: 50 })], ridge());
 */
export function rbf(options?: RbfOptions): Step<Table, RbfTransform> {
  const rules = { sigma: positive, centers: 0, standardize: flag, seed: integer } as const;
  const { sigma, centers, standardize = sigma === undefined, seed } = checkOptions('rbf', options, rules);
  const count = typeof centers === 'number' ? centers : undefined;
  if (count !== undefined) checkValue('rbf', 'centers', count, wholeNumber(1));
  const points = count || centers === undefined ? undefined : readCenters(centers);

  return tableStep('rbf', ({ X, weights, inputs }) => {
    if (points && points.cols !== X.cols) fail('rbf', `centers has ${points.cols} columns, but X has ${X.cols}`);
    const most = points?.rows ?? Math.min(count ?? X.rows, X.rows);
    checkSize('rbf', X.rows, most, 'use fewer centres, as in rbf({ centers: 200 })');
    const { means, deviations } = columnMoments(X, weights);
    const units = standardize ? deviations : deviations.map(() => 1);
    let chosen = points ?? X;
    if (count) {
      const size = Math.min(X.rows, Math.max(FEWEST_SAMPLED, SAMPLED_EACH * count));
      const sample = shuffle(indices(X.rows), createRandom(seed), size).slice(0, size).sort();
      const sampled = inUnits(takeRows(X, sample), means, units);
      chosen = kMeans(sampled, count, {
        weights: weights && takeRows(weights, sample),
        seed,
        iterations: ROUNDS,
      }).centers;
      chosen = { ...chosen, data: chosen.data.map((z, at) => means[at % X.cols] + z * units[at % X.cols]) };
    }
    const spread =
      deviations.reduce((norm, deviation, j) => Math.hypot(norm, deviation && deviation / units[j]), 0) || 1;
    const relative = units.map((unit) => unit * spread);
    const width = sigma ?? spread * chooseWidth(inUnits(chosen, means, relative), X.rows);
    return rbfTransform({ inputs, centers: chosen, sigma: width, units: standardize ? units : undefined });
  });
}

function readCenters(centers: unknown): Matrix {
  const points = readMatrix('rbf', 'centers', centers);
  checkFinite('rbf', 'centers', points);
  if (!points.rows) fail('rbf', 'centers has no rows; give one or more');
  return { ...points, data: points.data.slice() };
}

/**
 * σ where the data's spread is 1: twice the typical distance from a centre to its m-th nearest. With few centres
 * m is 2, so that neighbouring bumps overlap, and with one on each of n rows it is √n, so that a bump spans enough rows.
 * Scott's rule caps it, because in many dimensions even the nearest centre is as far away as most.
 */
function chooseWidth({ rows, cols, data }: Matrix, trainingRows: number): number {
  const rank = Math.max(2, Math.round(rows / Math.sqrt(trainingRows)));
  const squares = new Float64Array(rows);
  const reaches = new Float64Array(Math.min(PROBES, rows)).map((_, probe, { length }) => {
    const from = Math.floor(((probe + 0.5) * rows) / length) * cols;
    for (let i = 0; i < rows; i++) {
      let sum = 0;
      for (let j = 0; j < cols; j++) sum += (data[i * cols + j] - data[from + j]) ** 2;
      squares[i] = sum;
    }
    // Repeats of a centre say nothing about the spacing.
    const nearestOther = squares.sort().findIndex(Boolean);
    return Math.sqrt(squares[Math.min(Math.max(rank, nearestOther), rows - 1)]);
  });
  const scott = rows ** (-1 / (cols + 4));
  return Math.min(2 * reaches.sort()[reaches.length >> 1], scott) || scott;
}
