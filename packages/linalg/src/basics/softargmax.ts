import { checkValue, fail, isList, type Numbers, positive, readNumbers, show } from '@predictors/core';

/**
 * The weights exp(xᵢ/T) / Σⱼ exp(xⱼ/T), which sum to 1 and gather on the largest entry as the temperature T falls.
 *
 * @example
 * softargmax([1000, 1000, -Infinity]); // Float64Array [0.5, 0.5, 0]
 */
export function softargmax(x: Numbers, temperature = 1): Float64Array {
  return softWeights('softargmax', x, temperature, 1);
}

/** `softargmax` of −x: the weights gather on the smallest entry. */
export function softargmin(x: Numbers, temperature = 1): Float64Array {
  return softWeights('softargmin', x, temperature, -1);
}

/** T · log Σ exp(xᵢ/T), a smooth maximum whose gradient is `softargmax`. An empty list gives −∞. */
export function logSumExp(x: Numbers, temperature = 1): number {
  const [values, peak] = readScores('logSumExp', x, temperature, 1);
  if (!values.length) return -Infinity;
  // The peak's own term is the 1 of log1p, so that terms far below it still count.
  let others = 0;
  for (let i = 0; i < values.length; i++) if (i !== peak) others += share(values[i], values[peak], temperature);
  return values[peak] + temperature * Math.log1p(others);
}

function softWeights(caller: string, x: Numbers, temperature: number, sign: number): Float64Array {
  const [values, peak] = readScores(caller, x, temperature, sign);
  if (sign * values[peak] === -Infinity) fail(caller, `every entry of x is ${values[peak]}, so none has any weight`);
  const weights = new Float64Array(values.length);
  let total = 0;
  for (let i = 0; i < values.length; i++) {
    weights[i] = share(values[i], values[peak], sign * temperature);
    total += weights[i];
  }
  for (let i = 0; i < values.length; i++) weights[i] /= total;
  return weights;
}

/** exp((value − peak)/T), even where the difference overflows or both are infinite. */
function share(value: number, peak: number, temperature: number): number {
  if (value === peak) return 1;
  const gap = value - peak;
  return Math.exp(Number.isFinite(gap) ? gap / temperature : 2 * ((value / 2 - peak / 2) / temperature));
}

/** The numbers, and the index of the one that is largest when multiplied by `sign`. */
function readScores(caller: string, x: Numbers, temperature: number, sign: number): [Float64Array, number] {
  if (!isList(x)) fail(caller, `x must be a list of numbers, not ${show(x)}`, TypeError);
  checkValue(caller, 'temperature', temperature, positive);
  const values = readNumbers(caller, 'x', x);
  let peak = 0;
  for (let i = 0; i < values.length; i++) {
    if (Number.isNaN(values[i])) fail(caller, `x row ${i} is NaN; it must be a number`);
    if (sign * values[i] > sign * values[peak]) peak = i;
  }
  return [values, peak];
}
