import { address, int, LANES, less, load, loadSplat, mul, select, splat, store, sub } from '@predictors/core/lanes';
import { exp2 } from './exp2';

/**
 * 2^−‖x − c‖² for each row x of `X` and each of `count` centres c, which are the columns of `centers`, whose rows are
 * `stride` doubles apart.
 * It reads and writes up to 4 · LANES doubles past the ends of `centers` and `out`.
 */
export function bumps(out: address, X: address, rows: int, cols: int, centers: address, count: int, stride: int): void {
  // The last centres go first, so that what they write past a row's end is written over.
  for (let k: int = (count - 1) & (-4 * LANES); k >= 0; k -= 4 * LANES) {
    for (let i: int = 0; i < rows; i++) {
      let a = splat(0.0);
      let b = a;
      let c = a;
      let d = a;
      for (let j: int = 0; j < cols; j++) {
        const x = loadSplat(X, i * cols + j);
        const at = centers + ((j * stride + k) << 3);
        const gapA = sub(load(at, 0), x);
        const gapB = sub(load(at, LANES), x);
        const gapC = sub(load(at, 2 * LANES), x);
        const gapD = sub(load(at, 3 * LANES), x);
        a = sub(a, mul(gapA, gapA));
        b = sub(b, mul(gapB, gapB));
        c = sub(c, mul(gapC, gapC));
        d = sub(d, mul(gapD, gapD));
      }
      const to = out + ((i * count + k) << 3);
      store(to, 0, a);
      store(to, LANES, b);
      store(to, 2 * LANES, c);
      store(to, 3 * LANES, d);
    }
  }
  for (let at: int = 0; at < rows * count; at += LANES) {
    const exponent = load(out, at);
    // Smaller bumps become 0, or a learner's products of them would be subnormal, and slow.
    store(out, at, select(less(splat(-200.0), exponent), exp2(exponent), splat(0.0)));
  }
}
