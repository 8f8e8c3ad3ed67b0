import {
  add,
  address,
  float,
  int,
  LANES,
  lessOrEqual,
  load,
  loadSplat,
  min,
  minLanes,
  mul,
  select,
  splat,
  sqrt,
  store,
  sub,
  sumLanes,
} from '@predictors/core/lanes';
import { exp2 } from '@predictors/numerics/kernels/parts/exp2';

// Ranges are in fours, and sums run over even and odd rows apart, so that one lane and two give the same bits.

/**
 * Writes the squared distances of the rows from `start` up to `end`, and gives the least. `X` holds blocks of four
 * rows, column after column. `query` holds a coordinate and a scale for each column.
 */
export function measure(X: address, query: address, distances: address, cols: int, start: int, end: int): float {
  let nearest = splat(Infinity);
  for (let row = start; row < end; row += 2 * LANES) {
    let at = X + ((row & ~3) * cols + (row & 3)) * 8;
    let a = splat(0.0);
    let b = a;
    for (let j = 0; j < 2 * cols; j += 2, at += 32) {
      const x = loadSplat(query, j);
      const scale = loadSplat(query + 8, j);
      const u = mul(sub(load(at, 0), x), scale);
      const v = mul(sub(load(at, LANES), x), scale);
      a = add(a, mul(u, u));
      b = add(b, mul(v, v));
    }
    store(distances, row, a);
    store(distances, row + LANES, b);
    nearest = min(nearest, min(a, b));
  }
  return minLanes(nearest);
}

/**
 * Writes each row's weight times a kernel of u = (distance − shift) · scale, or 0 beyond `limit`, and gives the sum.
 * Shapes 0, 1 and 2 are 2⁻ᵘ, 1 − u and (1 − u√u)³.
 */
export function weigh(
  distances: address,
  weights: address,
  shares: address,
  start: int,
  end: int,
  shape: int,
  shift: float,
  scale: float,
  limit: float,
): float {
  let total = 0.0;
  for (let lane = 0; lane < 2; lane += LANES) {
    let sum = splat(0.0);
    for (let row = start + lane; row < end; row += 2) {
      const distance = load(distances, row);
      let v = mul(sub(splat(shift), distance), splat(scale));
      if (shape === 0) v = exp2(v);
      else if (shape === 1) v = add(splat(1.0), v);
      else {
        v = add(splat(1.0), mul(v, sqrt(sub(splat(0.0), v))));
        v = mul(v, mul(v, v));
      }
      v = mul(select(lessOrEqual(distance, splat(limit)), v, splat(0.0)), load(weights, row));
      store(shares, row, v);
      sum = add(sum, v);
    }
    total += sumLanes(sum);
  }
  return total;
}

/** Σ a·b over the rows from `start` up to `end`. */
export function dot(a: address, b: address, start: int, end: int): float {
  let total = 0.0;
  for (let lane = 0; lane < 2; lane += LANES) {
    let first = splat(0.0);
    let second = first;
    for (let row = start + lane; row < end; row += 4) {
      first = add(first, mul(load(a, row), load(b, row)));
      second = add(second, mul(load(a + 16, row), load(b + 16, row)));
    }
    total += sumLanes(add(first, second));
  }
  return total;
}

/** Writes a·b for each of `count` rows. */
export function multiply(a: address, b: address, out: address, count: int): void {
  for (let row = 0; row < count; row += LANES) store(out, row, mul(load(a, row), load(b, row)));
}
