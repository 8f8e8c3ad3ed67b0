/**
 * Calls `sweep` on the last unreduced block of a band, with diagonal d and neighbours e, until none is left.
 * The band must be scaled to about 1.
 */
export function deflate(d: Float64Array, e: Float64Array, sweep: (first: number, last: number) => void): void {
  for (let last = d.length - 1, sweeps = 0; last > 0;) {
    // Judging an entry by its neighbours keeps the digits of small values. A block that stalls is judged by the whole.
    const floor = sweeps < 30 ? 1e-60 : Number.EPSILON;
    let first = last;
    for (; first > 0; first--) {
      const beside = Math.min(Math.abs(d[first - 1]), Math.abs(d[first]));
      if (Math.abs(e[first - 1]) <= Number.EPSILON * beside + floor) break;
    }
    if (first > 0) e[first - 1] = 0;
    if (first === last) {
      last--;
      sweeps = 0;
    } else if (sweeps++ < 1000 + 30 * d.length) sweep(first, last);
    else throw new RangeError('The QR iteration did not converge');
  }
}

/** Wilkinson's shift: the eigenvalue of [[a, b], [b, c]] that is nearer to c. */
export function nearerEigenvalue(a: number, b: number, c: number): number {
  const half = (a - c) / 2;
  const radius = Math.sqrt(half * half + b * b);
  return radius ? c - (b * b) / (half < 0 ? half - radius : half + radius) : c;
}
