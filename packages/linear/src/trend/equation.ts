import { logsX, logsY, type TrendType } from './readColumn';
import type { TrendFit } from './trendModel';

/**
 * Far from the origin the terms cancel, and coefficients rounded as usual would draw another curve.
 * So the digits grow with the cancellation, and past 12 the polynomial is written about the data's centre.
 */
export function writeEquation(type: TrendType, powers: number[], fit: TrendFit | undefined, given?: number): string {
  const needed = (terms: readonly number[], reach: number) => {
    const size = terms.reduce((sum, term, k) => sum + Math.abs(term) * reach ** k, 0);
    const swing = logsY(type) ? 1 : fit?.scaled.slice(1).reduce((sum, term, k) => sum + Math.abs(term) / 2 ** k, 0);
    return Math.min(17, Math.max(4, swing ? 3 + Math.ceil(Math.log10(size / swing)) : 0));
  };
  let digits = fit ? needed(powers, Math.abs(fit.centre) + 1 / fit.scale) : 17;
  let terms = powers;
  let variable = logsX(type) ? 'ln(x)' : 'x';
  if (fit && digits > 12 && !given) {
    terms = fit.scaled.map((term, k) => term * fit.scale ** k);
    variable = `(${variable} ${fit.centre < 0 ? '+' : '-'} ${Math.abs(fit.centre)})`;
    digits = needed(terms, 1 / fit.scale);
  }
  const write = (x: number) => `${Number(x.toPrecision(given ?? digits))}`;
  const sum =
    terms
      .map((term, k) => (term ? write(term) + (k ? `·${variable}` : '') + (k > 1 ? `^${k}` : '') : ''))
      .filter(Boolean)
      .reverse()
      .join(' + ')
      .replaceAll('+ -', '- ') || '0';
  if (!logsY(type)) return `y = ${sum}`;
  // With dates or years for x, the factor in front is beyond a double's range.
  if (terms !== powers || Math.abs(terms[0]) > 300) return `y = e^(${sum})`;
  return `y = ${write(Math.exp(terms[0]))}·${logsX(type) ? `x^${write(terms[1])}` : `e^(${write(terms[1])}·x)`}`;
}
