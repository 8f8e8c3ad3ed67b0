import { logsX, logsY, type TrendType } from './readColumn';
import type { TrendFit } from './trendModel';

/**
 * Far from the origin the terms cancel, and coefficients rounded as usual would draw another curve.
 * So the digits grow with the cancellation, and past 12 the polynomial is written about the data's centre.
 */
export function writeEquation(type: TrendType, powers: number[], fit: TrendFit | undefined, given?: number): string {
  const sizeOf = (terms: readonly number[], reach: number) =>
    terms.reduce((sum, term, k) => sum + Math.abs(term) * reach ** k, 0);
  // A term that moves the curve by less than this is the rounding error of an exact fit.
  const noise = fit ? 1e-15 * sizeOf(fit.scaled, 1) : 0;
  const swing = fit && !logsY(type) ? sizeOf(fit.scaled.slice(1), 0.5) : 0;
  const needed = (terms: readonly number[], reach: number) =>
    Math.min(17, Math.max(4, 3 + Math.ceil(Math.log10(sizeOf(terms, reach) / (swing > noise ? swing : 1)))));
  let reach = fit ? Math.abs(fit.centre) + 1 / fit.scale : 1;
  let digits = fit ? needed(powers, reach) : 17;
  let variable = logsX(type) ? 'ln(x)' : 'x';
  let terms = powers;
  const centred = fit && digits > 12 && !given;
  if (centred) {
    terms = fit.scaled.map((term, k) => term * fit.scale ** k);
    variable = `(${variable} ${fit.centre < 0 ? '+' : '-'} ${Math.abs(fit.centre)})`;
    reach = 1 / fit.scale;
    digits = needed(terms, reach);
  }
  terms = terms.map((term, k) => (Math.abs(term) * reach ** k < noise ? 0 : term));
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
  if (centred || Math.abs(terms[0]) > 300) return `y = e^(${sum})`;
  return `y = ${write(Math.exp(terms[0]))}·${logsX(type) ? `x^${write(terms[1])}` : `e^(${write(terms[1])}·x)`}`;
}
