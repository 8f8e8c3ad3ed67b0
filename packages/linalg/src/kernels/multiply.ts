// The matrix product of Goto and van de Geijn: both factors are packed into panels four wide,
// so that the inner loop reads memory in order and keeps a tile of sums in registers.
import { address, float, get, int, LANES, splat, store } from '@predictors/core/lanes';
import { addTilesOf } from './parts/tiles';

/**
 * Packs `count` lines of `depth` numbers, times `scale`. Steps count doubles. The last panel is filled with zeros.
 * A `spread` of 1 fills a vector with each number, since engines load vectors faster than they broadcast.
 * With 0, one more double is written after the end.
 */
export function pack(
  to: address,
  from: address,
  count: int,
  countStep: int,
  depth: int,
  depthStep: int,
  scale: float,
  spread: int,
): void {
  const copies = spread ? LANES : 1;
  for (let line = 0; line < count; line += 4) {
    let source = from + line * countStep * 8;
    for (let k = 0; k < depth; k++) {
      store(to, 0, splat(scale * get(source, 0)));
      store(to, copies, splat(line + 1 < count ? scale * get(source, countStep) : 0.0));
      store(to, 2 * copies, splat(line + 2 < count ? scale * get(source, 2 * countStep) : 0.0));
      store(to, 3 * copies, splat(line + 3 < count ? scale * get(source, 3 * countStep) : 0.0));
      to += 32 * copies;
      source += depthStep * 8;
    }
  }
}

/** `addTilesOf` for a spread panel. */
export function addTiles(c: address, stride: int, panel: address, columns: address, cols: int, depth: int): void {
  addTilesOf(c, stride, panel, columns, cols, depth, LANES);
}
