import type { Training } from '@predictors/core';
import { coordinates } from '../design/coordinates';
import { type Design, withDesign } from '../design/design';
import { locate, shareWeights } from '../design/locate';

/** θ, and perhaps a width in the units of the design's `y`. */
export type Solved = [theta: number[], width?: number];

/**
 * Solves for each target in whitened coordinates, and gives the results in the data's units.
 * `whitening` weighs the rows in choosing the coordinates, which affects nothing but the conditioning.
 */
export function fitEachTarget(
  caller: string,
  { X, Y, weights, scalar }: Training,
  solve: (design: Design, unit: number) => Solved,
  whitening?: Float64Array,
) {
  const { shape, fill, restore } = coordinates(caller, X, whitening);
  const thetas: number[][] = [];
  const widths: number[] = [];
  withDesign(caller, shape, (design) => {
    fill(design);
    shareWeights(weights, design.weights);
    for (let column = 0; column < Y.cols; column++) {
      const target = locate(caller, Y, column, design.weights, design.y);
      const [theta, width = 0] = solve(design, target.unit);
      thetas.push(restore(theta, target));
      widths.push(width * target.unit);
    }
  });
  return { thetas, width: scalar ? widths[0] : widths, parameters: shape[1] };
}
