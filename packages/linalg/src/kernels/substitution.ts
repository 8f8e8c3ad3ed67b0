// Forward and back substitution with an n × n triangle, whose steps count doubles. `upper` and `unit` are 1 or 0.
import { address, div, get, int, LANES, load, set, splat, store } from '@predictors/core/lanes';
import { addScaled, dot } from './parts/lines';

/** Solves for n rows of `cols` numbers each. */
export function substituteRows(
  t: address,
  rowStep: int,
  colStep: int,
  n: int,
  upper: int,
  unit: int,
  b: address,
  stride: int,
  cols: int,
): void {
  for (let done = 0; done < n; done++) {
    const i = upper ? n - 1 - done : done;
    const from = upper ? i + 1 : 0;
    const row = b + i * stride * 8;
    for (let k = from; k < from + done; k++) {
      addScaled(row, b + k * stride * 8, cols, -get(t, i * rowStep + k * colStep));
    }
    if (unit) continue;
    const pivot = get(t, i * (rowStep + colStep));
    let j = 0;
    for (; j + LANES <= cols; j += LANES) store(row, j, div(load(row, j), splat(pivot)));
    if (j < cols) set(row, j, get(row, j) / pivot);
  }
}

/** Solves for one contiguous vector, reading the triangle along whichever of its steps is 1. */
export function substituteVector(
  t: address,
  rowStep: int,
  colStep: int,
  n: int,
  upper: int,
  unit: int,
  x: address,
): void {
  for (let done = 0; done < n; done++) {
    const i = upper ? n - 1 - done : done;
    const solved = upper ? i + 1 : 0;
    const unsolved = upper ? 0 : i + 1;
    let value = get(x, i);
    if (colStep === 1) value -= dot(t + (i * rowStep + solved) * 8, x + solved * 8, done);
    if (!unit) value /= get(t, i * (rowStep + colStep));
    set(x, i, value);
    if (colStep !== 1) addScaled(x + unsolved * 8, t + (i * colStep + unsolved) * 8, n - 1 - done, -value);
  }
}
