// The matrix product of Goto and van de Geijn: the right factor is packed into panels four wide,
// so that the inner loop reads memory in order and keeps a tile of sums in registers.
import { address, float, get, int, set } from '@predictors/core/lanes';

export { addTilesOf } from './parts/tiles';

/** Packs `count` lines of `depth` numbers, times `scale`. Steps count doubles. The last panel is filled with zeros. */
export function pack(
  to: address,
  from: address,
  count: int,
  countStep: int,
  depth: int,
  depthStep: int,
  scale: float,
): void {
  for (let line = 0; line < count; line += 4) {
    let source = from + line * countStep * 8;
    for (let k = 0; k < depth; k++) {
      set(to, 0, scale * get(source, 0));
      set(to, 1, line + 1 < count ? scale * get(source, countStep) : 0.0);
      set(to, 2, line + 2 < count ? scale * get(source, 2 * countStep) : 0.0);
      set(to, 3, line + 3 < count ? scale * get(source, 3 * countStep) : 0.0);
      to += 32;
      source += depthStep * 8;
    }
  }
}
