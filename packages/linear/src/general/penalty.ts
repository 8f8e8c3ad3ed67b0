import { addMultiple, dot, zeroVector } from '../squares/vectors';

/** A multiple of ‖β‖²/2, where β is the coefficients that θ stands for. The first of θ is the constant, which is free. */
export interface Penalty {
  readonly gradient: (theta: number[]) => number[];
  /** The Hessian's diagonal, which is nearly all of it once the axes are `straightened`. */
  readonly curvatures: number[];
}

export function createPenalty(axes: number[][], strength: number): Penalty {
  const along = (measure: (axis: number[]) => number) => [
    0,
    ...axes.map((axis) => strength && strength * measure(axis)),
  ];
  return {
    curvatures: along((axis) => dot(axis, axis)),
    gradient(theta) {
      const coefficients = zeroVector(axes[0]?.length);
      if (strength) for (const [k, axis] of axes.entries()) addMultiple(coefficients, theta[k + 1], axis);
      return along((axis) => dot(axis, coefficients));
    },
  };
}

/**
 * Rotates pairs of axes until all are nearly orthogonal (one-sided Jacobi). Their columns stay uncorrelated, and the
 * huge penalty on a column of tiny values falls on one coordinate, where it cannot drown the others in rounding.
 */
export function straighten(axes: number[][]): void {
  for (let sweep = 0, turned = true; turned && sweep < 30; sweep++) {
    turned = false;
    for (const [k, a] of axes.entries()) {
      for (const b of axes.slice(0, k)) {
        const [aa, bb, ab] = [dot(a, a), dot(b, b), dot(a, b)];
        if (!(Math.abs(ab) > 0.01 * Math.sqrt(aa) * Math.sqrt(bb))) continue;
        turned = true;
        const angle = Math.atan((2 * ab) / (aa - bb)) / 2;
        const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
        for (let j = 0; j < a.length; j++) {
          const x = a[j];
          a[j] = cos * x + sin * b[j];
          b[j] = cos * b[j] - sin * x;
        }
      }
    }
  }
}
