import { addMultiple, dot } from '../squares/vectors';
import type { Point } from './descend';

/**
 * Nocedal's limited-memory BFGS directions, from the last `memory` steps and a first guess at the inverse Hessian.
 * With no memory they are those of gradient descent, with Barzilai and Borwein's step length.
 */
export function lbfgs(memory: number, guess = (gradient: number[]) => gradient): (point: Point) => number[] {
  const pairs: { s: number[]; y: number[]; curvature: number; alpha: number }[] = [];
  let rate = 1;
  let last: Point | undefined;
  return (point) => {
    if (last) {
      const s = last.theta.map((x, j) => point.theta[j] - x);
      const y = last.gradient.map((x, j) => point.gradient[j] - x);
      const curvature = dot(s, y);
      if (curvature > 0) {
        rate = curvature / dot(y, guess(y));
        if (pairs.unshift({ s, y, curvature, alpha: 0 }) > memory) pairs.pop();
      }
    }
    last = point;
    const downhill = point.gradient.map((x) => -x);
    for (const pair of pairs) {
      pair.alpha = dot(pair.s, downhill) / pair.curvature;
      addMultiple(downhill, -pair.alpha, pair.y);
    }
    const step = guess(downhill).map((x) => rate * x);
    for (const { s, y, curvature, alpha } of [...pairs].reverse())
      addMultiple(step, alpha - dot(y, step) / curvature, s);
    return step;
  };
}
