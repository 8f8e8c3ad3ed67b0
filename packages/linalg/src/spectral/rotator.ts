/** Takes the plane rotations of an iteration, and applies them to its vectors. */
export interface Rotator {
  /** The cosine and sine of the last rotation. */
  c: number;
  s: number;
  /** Starts a sweep, which must rotate each pair of neighbours from row `first` to row `last`. */
  sweep(first: number, last: number): void;
  /** Adds the rotation that takes (x, y) to (r, 0), and returns r. */
  add(x: number, y: number): number;
}

/** Sets the cosine and sine for `add`, and returns r. */
export function aim(rotator: Rotator, x: number, y: number): number {
  const r = Math.sqrt(x * x + y * y);
  const negligible = r < 1e-145;
  rotator.c = negligible ? 1 : x / r;
  rotator.s = negligible ? 0 : y / r;
  return negligible ? x : r;
}
