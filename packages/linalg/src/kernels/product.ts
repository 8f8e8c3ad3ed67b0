import { address, int } from '@predictors/core/lanes';
import { addTilesOf } from './parts/tiles';

/** `addTilesOf` for the kernels of other packages, whose panels serve on either side and so hold each number once. */
export function addTiles(c: address, stride: int, panel: address, columns: address, cols: int, depth: int): void {
  addTilesOf(c, stride, panel, columns, cols, depth, 1);
}
