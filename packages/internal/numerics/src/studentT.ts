/** P(|T| > t) under Student's t distribution: the incomplete beta function I(ν / (ν + t²); ν/2, 1/2). */
export function studentTail(t: number, freedom: number): number {
  const ratio = (t * t) / freedom;
  if (ratio === Infinity) return 0;
  const a = freedom / 2;
  const x = 1 / (1 + ratio);
  const front = Math.exp(logGammaRatio(a) - a * Math.log1p(ratio)) * Math.sqrt((ratio * x) / Math.PI);
  // The fraction converges quickly on one side of the mean only, so the other side goes by symmetry.
  return t * t > 3 ? front * betaFraction(x, a, 0.5) : 1 - front * betaFraction(ratio * x, 0.5, a);
}

/** The t for which [−t, t] holds the share `level` of the distribution. */
export function studentBound(level: number, freedom: number): number {
  // Bisection on t / (1 + t) needs no upper bound.
  let share = 0.5;
  for (let step = 0.25; step > 1e-17; step /= 2) {
    share += studentTail(share / (1 - share), freedom) > 1 - level ? step : -step;
  }
  return share / (1 - share);
}

/** ln Γ(a + ½) − ln Γ(a), by Stirling's series once a is large enough. */
function logGammaRatio(a: number): number {
  if (a < 30) return logGammaRatio(a + 1) - Math.log1p(0.5 / a);
  return Math.log(a) / 2 - 1 / (8 * a) + 1 / (192 * a ** 3) - 1 / (640 * a ** 5) + 17 / (14336 * a ** 7);
}

/** The continued fraction of the incomplete beta function (DLMF 8.17.22), over a, summed from its far end. */
function betaFraction(x: number, a: number, b: number): number {
  let tail = 1;
  for (let m = 100; m >= 0; m--) {
    tail = 1 - ((a + m) * (a + b + m) * x) / ((a + 2 * m) * (a + 2 * m + 1) * tail);
    if (m) tail = 1 + (m * (b - m) * x) / ((a + 2 * m - 1) * (a + 2 * m) * tail);
  }
  return 1 / (a * tail);
}
