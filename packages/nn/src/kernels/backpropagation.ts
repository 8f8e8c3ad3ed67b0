// The passes of training, in 32-bit floats. Matrices are row-major, and `width` is always a multiple of 8.
// Loops with constants test at the bottom, because V8 moves constants out of only those.
import {
  add32,
  address,
  div32,
  float,
  getInt,
  int,
  keep,
  LANES32,
  less32,
  load32,
  loadSplat32,
  max32,
  min32,
  mul32,
  mulAdd32,
  setInt,
  splat32,
  sqrt32,
  store32,
  sub32,
  Vec32,
} from '@predictors/core/lanes';

/**
 * C = max(S + AB, floor), in whole tiles of four rows. A is read by steps in bytes, so it may be a transpose.
 * S is a bias with a `startStep` of 0, or C itself; a floor of 0 is the ReLU.
 */
export function multiply(
  c: address,
  start: address,
  startStep: int,
  a: address,
  rowStep: int,
  depthStep: int,
  b: address,
  rows: int,
  depth: int,
  width: int,
  floor: float,
): void {
  const line = width * 4;
  const lowest = splat32(floor);
  for (let j = 0; j < line; j += 8 * LANES32) {
    const end = b + j + depth * line;
    for (let i = 0; i < rows; i += 4) {
      let at = start + i * startStep + j;
      let s00 = load32(at, 0);
      let s01 = load32(at, LANES32);
      at += startStep;
      let s10 = load32(at, 0);
      let s11 = load32(at, LANES32);
      at += startStep;
      let s20 = load32(at, 0);
      let s21 = load32(at, LANES32);
      at += startStep;
      let s30 = load32(at, 0);
      let s31 = load32(at, LANES32);
      at = a + i * rowStep;
      let from = b + j;
      do {
        const b0 = load32(from, 0);
        const b1 = load32(from, LANES32);
        let x = loadSplat32(at, 0);
        s00 = mulAdd32(x, b0, s00);
        s01 = mulAdd32(x, b1, s01);
        x = loadSplat32(at + rowStep, 0);
        s10 = mulAdd32(x, b0, s10);
        s11 = mulAdd32(x, b1, s11);
        x = loadSplat32(at + 2 * rowStep, 0);
        s20 = mulAdd32(x, b0, s20);
        s21 = mulAdd32(x, b1, s21);
        x = loadSplat32(at + 3 * rowStep, 0);
        s30 = mulAdd32(x, b0, s30);
        s31 = mulAdd32(x, b1, s31);
        at += depthStep;
        from += line;
      } while (from < end);
      at = c + i * line + j;
      storeAbove(at, s00, s01, lowest);
      storeAbove(at + line, s10, s11, lowest);
      storeAbove(at + 2 * line, s20, s21, lowest);
      storeAbove(at + 3 * line, s30, s31, lowest);
    }
  }
}

/** @inline */
function storeAbove(at: address, first: Vec32, second: Vec32, lowest: Vec32): void {
  store32(at, 0, max32(first, lowest));
  store32(at, LANES32, max32(second, lowest));
}

/** z = 1 − k + k·tanh(kz): tanh for k = 1, and the sigmoid for k = ½. */
export function squash(z: address, count: int, k: float): void {
  const scale = splat32(k);
  const shift = splat32(1.0 - k);
  const quarter = splat32(0.25 * k);
  const limit = splat32(2.25);
  const negativeLimit = splat32(-2.25);
  const one = splat32(1.0);
  const p2 = splat32(105.0 / 945.0);
  const p4 = splat32(1.0 / 945.0);
  const q2 = splat32(420.0 / 945.0);
  const q4 = splat32(15.0 / 945.0);
  const end = z + count * 4;
  do {
    // Lambert's continued fraction gives tanh u = p/q at a quarter of the argument, which is then doubled twice.
    const u = min32(max32(mul32(load32(z, 0), quarter), negativeLimit), limit);
    const square = mul32(u, u);
    let p = mul32(u, mulAdd32(mulAdd32(p4, square, p2), square, one));
    let q = mulAdd32(mulAdd32(q4, square, q2), square, one);
    const product = mul32(p, q);
    q = mulAdd32(p, p, mul32(q, q));
    p = add32(product, product);
    store32(z, 0, mulAdd32(div32(mul32(add32(p, p), q), mulAdd32(p, p, mul32(q, q))), scale, shift));
    z += 4 * LANES32;
  } while (z < end);
}

/**
 * Takes errors back through an activation, and adds their column sums to the bias's gradient.
 * At an output z the activation's slope is (1 − curve·z)(shift + curve·z) above `floor`, and 0 elsewhere.
 */
export function applySlope(
  errors: address,
  z: address,
  sums: address,
  rows: int,
  width: int,
  floor: float,
  curve: float,
  shift: float,
): void {
  const lowest = splat32(floor);
  const bend = splat32(curve);
  const offset = splat32(shift);
  const one = splat32(1.0);
  const line = width * 4;
  let j = 0;
  do {
    let sum = load32(sums + j, 0);
    let i = j;
    do {
      const output = load32(z + i, 0);
      const bent = mul32(bend, output);
      const slope = mul32(sub32(one, bent), add32(offset, bent));
      const error = keep(less32(lowest, output), mul32(load32(errors + i, 0), slope));
      store32(errors + i, 0, error);
      sum = add32(sum, error);
      i += line;
    } while (i < rows * line);
    store32(sums + j, 0, sum);
    j += 4 * LANES32;
  } while (j < line);
}

/** Rows of `from` are `fromWidth` apart, and those of `to` are `toWidth` apart. */
export function transpose(to: address, from: address, rows: int, cols: int, toWidth: int, fromWidth: int): void {
  for (let i = 0; i < rows; i++) {
    let target = to + i * 4;
    const end = from + cols * 4;
    for (let source = from; source < end; source += 4) {
      setInt(target, 0, getInt(source, 0));
      target += toWidth * 4;
    }
    from += fromWidth * 4;
  }
}

/**
 * One step of Adam (Kingma and Ba, 2015) along gradient + decay·θ, which also clears the gradient.
 * The gradient and its two running moments lie `apart` numbers after θ, and after each other.
 */
export function adam(
  theta: address,
  count: int,
  apart: int,
  rate: float,
  decay: float,
  meanShare: float,
  squareShare: float,
): void {
  const step = splat32(-rate);
  const shrink = splat32(decay);
  const toMean = splat32(meanShare);
  const toSquare = splat32(squareShare);
  const epsilon = splat32(1e-8);
  // Keeps the moments of a dead unit from fading into subnormal numbers, on which processors stall.
  const trickle = splat32(1e-15);
  const zero = splat32(0.0);
  const end = theta + count * 4;
  do {
    const value = load32(theta, 0);
    const g = add32(mulAdd32(shrink, value, load32(theta, apart)), trickle);
    let mean = load32(theta, 2 * apart);
    let square = load32(theta, 3 * apart);
    mean = mulAdd32(sub32(g, mean), toMean, mean);
    square = mulAdd32(sub32(mulAdd32(g, g, mul32(trickle, trickle)), square), toSquare, square);
    store32(theta, 0, mulAdd32(step, div32(mean, add32(sqrt32(square), epsilon)), value));
    store32(theta, apart, zero);
    store32(theta, 2 * apart, mean);
    store32(theta, 3 * apart, square);
    theta += 4 * LANES32;
  } while (theta < end);
}
