import { countRows, createRandom, fail, indices, shuffle } from '@predictors/core';

/** Row numbers to fit on, and row numbers to score on. */
export interface Fold<List = ArrayLike<number>> {
  readonly train: List;
  readonly test: List;
}

export interface Splitter<List = ArrayLike<number>> {
  /** Divides the `rows` of `X`, in ascending order; by default, all of them. */
  readonly split: (X: unknown, rows?: Int32Array) => readonly Fold<List>[];
}

export function splitter(
  caller: string,
  divide: (rows: Int32Array, X: unknown) => Fold<Int32Array>[],
): Splitter<Int32Array> {
  return Object.freeze({ split: (X: unknown, rows = indices(countRows(caller, 'X', X))) => divide(rows, X) });
}

/** Folds from each row's fold number, of which `count` means none. Their rows stay in order, with no need to sort. */
export function foldsOf(rows: Int32Array, foldOf: Int32Array, count: number): Fold<Int32Array>[] {
  const sizes = new Int32Array(count + 1);
  for (let i = 0; i < rows.length; i++) sizes[foldOf[i]]++;
  const tests = Array.from(sizes, (size) => new Int32Array(size));
  for (let i = rows.length - 1; i >= 0; i--) tests[foldOf[i]][--sizes[foldOf[i]]] = rows[i];
  return tests.slice(0, count).map((test) => holdOut(rows, test));
}

/** Tests on `test` and trains on the other `rows`. They are listed only when read, or n folds would hold n² numbers. */
export function holdOut(rows: Int32Array, test: Int32Array): Fold<Int32Array> {
  return {
    test,
    get train() {
      const train = new Int32Array(rows.length - test.length);
      for (let i = 0, skipped = 0; i < rows.length; i++) {
        if (skipped < test.length && rows[i] === test[skipped]) skipped++;
        else train[i - skipped] = rows[i];
      }
      return train;
    },
  };
}

export function requireCount(caller: string, purpose: string, needed: number, found: number, unit = 'rows'): void {
  if (found < needed) fail(caller, `needs at least ${needed} ${unit} ${purpose}, but has ${found}`);
}

export function randomHoldOut(rows: Int32Array, size: number, seed: number | undefined): Fold<Int32Array> {
  const order = shuffle(indices(rows.length), createRandom(seed), size);
  const foldOf = new Int32Array(rows.length).fill(1);
  for (let i = 0; i < size; i++) foldOf[order[i]] = 0;
  return foldsOf(rows, foldOf, 1)[0];
}

/** Rounds up, but not for the last bit of a product such as 0.07 × 100. */
export function ceilCount(count: number): number {
  return Math.ceil(count * (1 - 1e-12));
}
