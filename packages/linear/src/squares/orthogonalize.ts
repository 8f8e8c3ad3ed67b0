import { type Moments, moments, type Problem } from './moments';
import { addMultiple, zeroVector } from './vectors';
import { type Remainder, sizeOf, whiten } from './whiten';

/**
 * Every column's remainder, as accurate as a QR factorisation would give it; an input that is not `sound` is
 * dependent. Where the scatter matrix cannot tell, the doubtful remainders are formed from the rows
 * themselves and measured again, which gains five digits a round.
 */
export function orthogonalize(caller: string, problem: Problem, centred: boolean, measured: Moments): Remainder[] {
  const { rows, cols, data } = problem.X;
  const { shift } = measured;
  const first = whiten(measured, cols);
  if (!first.some(({ doubtful }) => doubtful)) return first;

  const formed = data.slice();
  const magnitudes = first.map(({ combination, doubtful }, k) => {
    if (!doubtful) return measured.magnitudes[k];
    for (let at = 0; at < data.length; at += cols) {
      let sum = 0;
      for (let j = 0; j <= k; j++) sum += combination[j] * (data[at + j] - shift[j]);
      formed[at + k] = sum;
    }
    return sizeOf(combination, measured.magnitudes);
  });
  const next = { ...problem, X: { rows, cols, data: formed } };
  return orthogonalize(caller, next, centred, { ...moments(caller, next, centred), magnitudes }).map((remainder) => {
    const combination = zeroVector(remainder.combination.length);
    remainder.combination.forEach((share, k) => {
      if (first[k].doubtful) addMultiple(combination, share, first[k].combination);
      else combination[k] = share;
    });
    return { ...remainder, combination, growth: Infinity };
  });
}
