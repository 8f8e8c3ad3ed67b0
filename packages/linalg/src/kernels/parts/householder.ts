// A reflector is I − v vᵀ with ‖v‖² = 2, or v = 0 for none, so it needs no separate factor.
import {
  add,
  addPair,
  address,
  float,
  get,
  int,
  LANES,
  load,
  magnitude,
  mul,
  mulAdd,
  root,
  set,
  splat,
  store,
  sub,
  sumLanes,
  Vec,
} from '@predictors/core/lanes';
import { addLines, addScaled, dot, scaleLine } from './lines';

/**
 * Replaces x by the reflector that takes it to a multiple of the first axis, and returns the multiple.
 * The matrix must be scaled to about 1, so that a tail whose squares underflow is negligible.
 */
export function makeReflector(x: address, n: int): float {
  const head = get(x, 0);
  const tail = dot(x + 8, x + 8, n - 1);
  if (tail < 1e-290) {
    scaleLine(x, n, 0.0);
    return head;
  }
  const length = root(head * head + tail);
  const image = head < 0.0 ? length : -length;
  set(x, 0, head - image);
  scaleLine(x, n, 1.0 / root(length * (length + magnitude(head))));
  return image;
}

/** Reflects `count` lines of n numbers. */
export function reflect(v: address, lines: address, stride: int, count: int, n: int): void {
  for (let i = 0; i < count; i++) {
    const line = lines + i * stride * 8;
    addScaled(line, v, n, -dot(line, v, n));
  }
}

/**
 * Reflects both sides of a symmetric A of n rows, of which only the upper triangle is kept. That subtracts v wᵀ + w vᵀ,
 * where w = A v − (vᵀA v / 2) v is worked out over zeros.
 */
export function reflectBothSides(A: address, stride: int, n: int, v: address, w: address): void {
  const step = 8 * stride + 8;
  for (let i = 0; i < n; i++) {
    set(w, i, get(w, i) + dot(A + i * step, v + 8 * i, n - i));
    addLines(w + 8 * i + 8, 0, A + i * step + 8, 0, 1, n - i - 1, v + 8 * i, 0, 1.0);
  }
  const half = dot(w, v, n) / 2.0;
  for (let i = n - 1; i >= 0; i--) {
    const vi = get(v, i);
    const wi = get(w, i) - half * vi;
    set(w, i, wi);
    const row = A + i * (step - 8);
    // From the end, so that an odd length spills over the diagonal, where nothing is read.
    for (let j = n - LANES; j + LANES > i; j -= LANES) {
      store(row, j, sub(load(row, j), add(mul(splat(vi), load(w, j)), mul(splat(wi), load(v, j)))));
    }
  }
}

/**
 * Adds to c the dot products of four lines at `a` with `count` lines at `b`. Both already run
 * along the sum, so nothing is packed. An odd `count` is rounded up, and so is an odd n: lines end in a spare zero.
 */
export function addDots(
  c: address,
  cStride: int,
  a: address,
  stride: int,
  b: address,
  bStride: int,
  count: int,
  n: int,
): void {
  const step = stride * 8;
  for (let j = 0; j < count; j += 2) {
    let s00 = splat(0.0);
    let s01 = s00;
    let s10 = s00;
    let s11 = s00;
    let s20 = s00;
    let s21 = s00;
    let s30 = s00;
    let s31 = s00;
    let y = b + j * bStride * 8;
    for (let x = a; x < a + n * 8; x += LANES * 8) {
      const y0 = load(y, 0);
      const y1 = load(y, bStride);
      let xs = load(x, 0);
      s00 = mulAdd(xs, y0, s00);
      s01 = mulAdd(xs, y1, s01);
      xs = load(x + step, 0);
      s10 = mulAdd(xs, y0, s10);
      s11 = mulAdd(xs, y1, s11);
      xs = load(x + 2 * step, 0);
      s20 = mulAdd(xs, y0, s20);
      s21 = mulAdd(xs, y1, s21);
      xs = load(x + 3 * step, 0);
      s30 = mulAdd(xs, y0, s30);
      s31 = mulAdd(xs, y1, s31);
      y += LANES * 8;
    }
    addSums(c + j * 8, s00, s01);
    addSums(c + (j + cStride) * 8, s10, s11);
    addSums(c + (j + 2 * cStride) * 8, s20, s21);
    addSums(c + (j + 3 * cStride) * 8, s30, s31);
  }
}

/** @inline */
function addSums(c: address, first: Vec, second: Vec): void {
  addPair(c, sumLanes(first), sumLanes(second));
}
