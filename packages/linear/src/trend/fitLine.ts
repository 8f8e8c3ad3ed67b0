import { type Axis, areAlike, RUN } from './axis';
import type { Polynomial } from './fitPolynomial';

/** Below this magnification of rounding errors, plain doubles leave 13 digits right. */
const HARMLESS = 200;

/** The line in plain doubles, or nothing where they would lose digits. */
export function fitLine(x: Axis, y: Axis, weights: Float64Array | undefined): Polynomial | undefined {
  const sums = { w: 0, t: 0, u: 0, tt: 0, tu: 0, uu: 0 };
  for (let start = 0; start < x.values.length; start += RUN) addRun(sums, x, y, weights, start);
  const meanT = sums.t / sums.w;
  const meanU = sums.u / sums.w;
  const spreadT = sums.tt - meanT * sums.t;
  const spreadU = sums.uu - meanU * sums.u;
  const rise = (sums.tu - meanT * sums.u) / spreadT;
  const unexplained = spreadU - rise * rise * spreadT;
  const scaled = [y.centre + (meanU - rise * meanT) / y.scale, rise / y.scale];
  const slope = scaled[1] * x.scale;
  const intercept = scaled[0] - slope * x.centre;
  const reach = (Math.abs(y.centre) + Math.abs(slope * x.centre) + Math.sqrt(sums.uu / sums.w) / y.scale) / HARMLESS;
  const sound = spreadT > sums.tt / HARMLESS && unexplained > sums.uu / HARMLESS ** 2 && Math.abs(intercept) > reach;
  if (!sound || areAlike(x.least, x.most)) return undefined;
  const unit = 1 / Math.sqrt(spreadT);
  return {
    powers: [intercept, slope],
    scaled,
    basis: [[1 / Math.sqrt(sums.w)], [-meanT * unit, unit]],
    r2: 1 - unexplained / spreadU,
    residual: Math.sqrt(unexplained) / y.scale,
  };
}

type Sums = Record<'w' | 't' | 'u' | 'tt' | 'tu' | 'uu', number>;

function addRun(sums: Sums, x: Axis, y: Axis, weights: Float64Array | undefined, start: number): void {
  const { values: xs, centre: xCentre, scale: xScale } = x;
  const { values: ys, centre: yCentre, scale: yScale } = y;
  let w = 0;
  let t = 0;
  let u = 0;
  let tt = 0;
  let tu = 0;
  let uu = 0;
  for (let i = start, end = Math.min(xs.length, start + RUN); i < end; i++) {
    const weight = weights ? weights[i] : 1;
    const across = (xs[i] - xCentre) * xScale;
    const up = (ys[i] - yCentre) * yScale;
    w += weight;
    t += weight * across;
    u += weight * up;
    tt += weight * across * across;
    tu += weight * across * up;
    uu += weight * up * up;
  }
  sums.w += w;
  sums.t += t;
  sums.u += u;
  sums.tt += tt;
  sums.tu += tu;
  sums.uu += uu;
}
