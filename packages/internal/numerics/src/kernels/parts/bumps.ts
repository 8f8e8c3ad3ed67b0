import { address, addSquare, int, LANES, load, loadSplat, splat, store, sub } from '@predictors/core/lanes';
import { decay } from './decay';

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
        a = addSquare(a, sub(load(at, 0), x));
        b = addSquare(b, sub(load(at, LANES), x));
        c = addSquare(c, sub(load(at, 2 * LANES), x));
        d = addSquare(d, sub(load(at, 3 * LANES), x));
      }
      const to = out + ((i * count + k) << 3);
      store(to, 0, a);
      store(to, LANES, b);
      store(to, 2 * LANES, c);
      store(to, 3 * LANES, d);
    }
  }
  // Smaller bumps become 0, or a learner's products of them would be subnormal, and slow.
  decay(out, out, 0, rows * count, 0.0, 1.0, 200.0);
}
