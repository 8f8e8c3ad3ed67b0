import { columns, fourier, type Step } from '@predictors/features';
import type { Problem } from './problem';
import { sortedColumn } from './sortedColumn';

const DAY = 864e5;
const PERIODS = [365.2425 * DAY, 7 * DAY, DAY];

/** Sines and cosines of the year, week and day, for each date column that has two cycles and resolves them. */
export function seasonalSteps({ X, encoding }: Problem): Step[] {
  return encoding.schema
    .filter(({ type }) => type === 'date')
    .flatMap(({ name }) => {
      const column = encoding.names.indexOf(name);
      const { span, usualGap } = describeTimes(sortedColumn(X, column));
      const periods = PERIODS.filter((period) => span >= 2 * period && usualGap <= period / 3);
      return periods.map((period) => columns(column, fourier({ period, harmonics: 3 })) as Step);
    });
}

function describeTimes(times: Float64Array): { span: number; usualGap: number } {
  const gaps = times.map((time, i) => time - times[i - 1]).filter((gap) => gap > 0);
  return { span: times[times.length - 1] - times[0], usualGap: gaps.sort()[gaps.length >> 1] };
}
