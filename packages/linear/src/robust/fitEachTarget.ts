import type { Training } from '@predictors/core';
import { coordinates } from '../design/coordinates';
import { withDesign } from '../design/design';
import { locate, shareWeights } from '../design/locate';
import type { Task } from '../design/losses';

/** θ, and perhaps a width in the units of the task's `y`. */
export type Solved = [theta: number[], width?: number];

/**
 * Solves for each target in whitened coordinates, and gives the results in the data's units.
 * `whitening` weighs the rows in choosing the coordinates, which affects nothing but the conditioning.
 */
export function fitEachTarget(
  caller: string,
  { X, Y, weights: given, scalar }: Training,
  solve: (task: Task, unit: number) => Solved,
  whitening?: Float64Array,
) {
  const [weights] = shareWeights(X.rows, given);
  const { rank, fill, restore } = coordinates(caller, X, whitening);
  const thetas: number[][] = [];
  const widths: number[] = [];
  withDesign(caller, X.rows, rank, (design) => {
    fill(design);
    for (let column = 0; column < Y.cols; column++) {
      const target = locate(Y, column, weights);
      const [theta, width = 0] = solve({ caller, design, y: target.values, weights }, target.unit);
      thetas.push(restore(theta, target));
      widths.push(width * target.unit);
    }
  });
  return { thetas, width: scalar ? widths[0] : widths };
}
