import {
  add,
  address,
  addSquare,
  float,
  get,
  int,
  keep,
  LANES,
  lessOrEqual,
  load,
  loadSplat,
  min,
  minLanes,
  mul,
  splat,
  sqrt,
  store,
  sub,
  sumLanes,
} from '@predictors/core/lanes';
import { decay } from '@predictors/numerics/kernels/parts/decay';

// Ranges are in eights, and sums run over even and odd rows apart, so that one lane and two give the same bits.

/**
 * Writes the squared distances of the rows from `start` up to `end`, and gives the least. `X` holds columns
 * that are `stride` bytes apart. `query` holds a coordinate and a scale for each column.
 */
export function measure(
  X: address,
  stride: int,
  query: address,
  distances: address,
  cols: int,
  start: int,
  end: int,
): float {
  let nearest = splat(Infinity);
  for (let row = start; row < end; row += 4 * LANES) {
    let at = X + row * 8;
    let a = splat(0.0);
    let b = a;
    let c = a;
    let d = a;
    for (let pair = query; pair < query + 16 * cols; pair += 16, at += stride) {
      const x = loadSplat(pair, 0);
      const scale = loadSplat(pair, 1);
      a = addSquare(a, mul(sub(load(at, 0), x), scale));
      b = addSquare(b, mul(sub(load(at, LANES), x), scale));
      c = addSquare(c, mul(sub(load(at, 2 * LANES), x), scale));
      d = addSquare(d, mul(sub(load(at, 3 * LANES), x), scale));
    }
    const to = distances + row * 8;
    store(to, 0, a);
    store(to, LANES, b);
    store(to, 2 * LANES, c);
    store(to, 3 * LANES, d);
    nearest = min(nearest, min(min(a, b), min(c, d)));
  }
  return minLanes(nearest);
}

/** Writes each row's weight times 2 to the power (nearest − distance) · scale, or 0 beyond `limit`, and gives the sum. */
export function weighGaussian(
  distances: address,
  weights: address,
  shares: address,
  start: int,
  end: int,
  limit: float,
  scale: float,
  nearest: float,
): float {
  decay(shares, distances, start, end, nearest, scale, limit);
  let total = 0.0;
  for (let lane = 0; lane < 2; lane += LANES) {
    let sum = splat(0.0);
    for (let row = start + lane; row < end; row += 2) {
      const share = mul(load(shares, row), load(weights, row));
      store(shares, row, share);
      sum = add(sum, share);
    }
    total += sumLanes(sum);
  }
  return total;
}

/** The same for 1 − u², or if `tricube` is 1 for (1 − u³)³, where u² is distance · scale. */
export function weighCompact(
  distances: address,
  weights: address,
  shares: address,
  start: int,
  end: int,
  limit: float,
  scale: float,
  tricube: int,
): float {
  let total = 0.0;
  for (let lane = 0; lane < 2; lane += LANES) {
    let sum = splat(0.0);
    let row = start + lane;
    // V8 keeps unchanging vectors out of a loop only if its body is sure to run.
    do {
      const distance = load(distances, row);
      const square = mul(distance, splat(scale));
      const root = sub(splat(1.0), tricube === 1 ? mul(square, sqrt(square)) : square);
      const kernel = tricube === 1 ? mul(root, mul(root, root)) : root;
      const share = mul(keep(lessOrEqual(distance, splat(limit)), kernel), load(weights, row));
      store(shares, row, share);
      sum = add(sum, share);
      row += 2;
    } while (row < end);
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

/**
 * Appends the blocks that have a share to `chunk`, whose columns are 256 rows long and hold `count`, and gives the new
 * count. The columns are the shares and then `X` less `origin`, which is laid out as a query.
 */
export function gather(
  X: address,
  stride: int,
  origin: address,
  shares: address,
  chunk: address,
  cols: int,
  start: int,
  end: int,
  count: int,
): int {
  for (let row = start; row < end; row += 4) {
    const block = shares + row * 8;
    if (get(block, 0) + get(block, 1) + get(block, 2) + get(block, 3) === 0.0) continue;
    for (let lane = 0; lane < 4; lane += 2 * LANES) {
      let from = X + (row + lane) * 8;
      let to = chunk + (count + lane) * 8;
      store(to, 0, load(block, lane));
      store(to, LANES, load(block, lane + LANES));
      for (let j = 0; j < 2 * cols; j += 2, from += stride) {
        const x = loadSplat(origin, j);
        const scale = loadSplat(origin + 8, j);
        to += 2048;
        store(to, 0, mul(sub(load(from, 0), x), scale));
        store(to, LANES, mul(sub(load(from, LANES), x), scale));
      }
    }
    count += 4;
  }
  return count;
}
