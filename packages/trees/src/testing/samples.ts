import { createRandom, normal } from '@predictors/core';

/** Uniform rows, and a target of them with normal noise. */
export function sample(n: number, d: number, target: (x: number[]) => number, noise = 0, seed = 1) {
  const random = createRandom(seed);
  const X = Array.from({ length: n }, () => Array.from({ length: d }, random));
  return { X, y: X.map((x) => target(x) + noise * normal(random)) };
}

export const sum = (values: Iterable<number>): number => [...values].reduce((total, value) => total + value, 0);

export const rmse = (y: readonly number[], predicted: ArrayLike<number>): number =>
  Math.sqrt(sum(y.map((value, i) => (value - predicted[i]) ** 2)) / y.length);

/** A whole column, one with ties, one with gaps, and a one-hot run in which some rows have no category. */
export function mixed(n: number, seed: number) {
  const { X, y } = sample(n, 5, ([a, b, c, d, e]) => a * b + (e < 0.2 ? -1 : c) + (Math.floor(4 * d) % 2), 0.3, seed);
  const rows = X.map(([a, b, c, d, e]) => [
    a,
    Math.round(4 * b),
    e < 0.2 ? NaN : c,
    ...[0, 1, 2].map((k) => +(Math.floor(4 * d) === k)),
  ]);
  return { X: rows, y };
}

/** The least weighted squared error that one split can leave, by trying them all. */
export function bestStumpError(X: number[][], y: number[], weights: number[], fewest: number): number {
  const error = (rows: number[]) => {
    const mean = sum(rows.map((i) => weights[i] * y[i])) / sum(rows.map((i) => weights[i]));
    return sum(rows.map((i) => weights[i] * (y[i] - mean) ** 2));
  };
  const all = [...y.keys()];
  const errors = X.flatMap((row) =>
    row.flatMap((threshold, j) =>
      [false, true].map((missingLeft) => {
        const isLeft = (i: number) => (Number.isNaN(X[i][j]) ? missingLeft : X[i][j] <= threshold);
        const sides = [all.filter(isLeft), all.filter((i) => !isLeft(i))];
        return sides.some((side) => side.length < fewest) ? Infinity : sum(sides.map(error));
      }),
    ),
  );
  return Math.min(error(all), ...errors);
}
