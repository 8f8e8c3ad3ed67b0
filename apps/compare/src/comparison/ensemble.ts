/** A member with less than this share is not worth fitting and saving. */
const LEAST_SHARE = 0.04;
/** The pull towards even shares, in rows. It keeps a small table from trusting one lucky member. */
const CAUTION = 20;
const SWEEPS = 1000;

/**
 * Stacking (Breiman, 1996): the shares s ≥ 0, summing to 1, that minimise the squared error of the mean of the members'
 * out-of-fold predictions plus (CAUTION / n)·Σ s²·(the member's own squared error). It needs no further fits.
 */
export function chooseShares(members: readonly Float64Array[], y: Float64Array): number[] {
  const errors = members.map((member) => member.map((value, i) => value - y[i]));
  const sizes = errors.map((list) => list.reduce((most, error) => Math.max(most, Math.abs(error)), 0));
  const unit = Math.min(...sizes);
  if (!unit) return sizes.map((_, member) => +(member === sizes.indexOf(0)));

  // Each member in units of its own largest error, so that the products neither overflow nor vanish.
  const scaled = errors.map((list, member) => list.map((error) => error / sizes[member]));
  const products = scaled.map((a) => scaled.map((b) => dot(a, b) * (a === b ? 1 + CAUTION / y.length : 1)));
  const pulls = sizes.map((size) => unit / size);
  for (;;) {
    const amounts = solveNonNegative(products, pulls).map((amount, member) => amount * pulls[member]);
    const total = amounts.reduce((sum, amount) => sum + amount);
    const least = Math.min(...amounts.filter(Boolean));
    if (least >= LEAST_SHARE * total) return amounts.map((amount) => amount / total);
    pulls[amounts.indexOf(least)] = 0;
  }
}

/** Minimises xᵀAx − 2bᵀx over x ≥ 0 by coordinate descent. Where b is 0, so is x. */
function solveNonNegative(A: number[][], b: number[]): number[] {
  const x = b.map(() => 0);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const [i, row] of A.entries()) if (b[i]) x[i] = Math.max(0, x[i] + (b[i] - dot(row, x)) / row[i]);
  }
  return x;
}

function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}
