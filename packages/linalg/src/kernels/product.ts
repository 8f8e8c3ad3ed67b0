import { address, int } from '@predictors/core/lanes';
import { addTilesOf } from './parts/tiles';

/** `addTilesOf` for the kernels of other packages, whose four rows are a packed panel too. */
export function addTiles(c: address, stride: int, panel: address, columns: address, cols: int, depth: int): void {
  addTilesOf(c, stride, panel, 1, 4, columns, cols, depth);
}
