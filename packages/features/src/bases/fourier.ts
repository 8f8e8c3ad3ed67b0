import { checkOptions, checkValue, positive, type Step, type Table, wholeNumber } from '@predictors/core';
import { type Features, tableTransform } from '../transform/createTransform';
import { tableStep } from '../transform/readStep';
import { type Inputs, restore, strings } from '../transform/restore';
import { checkSize } from '../transform/size';

export interface FourierOptions {
  /** In the data's units. Encoded dates are milliseconds, so a year is `365.2425 * 864e5`. */
  readonly period: number;
  /** The default is 1. */
  readonly harmonics?: number;
}

/**
 * Replaces each column with sin(2πkx/period) and cos(2πkx/period) for k = 1 to `harmonics`. O(nd · harmonics).
 *
 * @example
 * pipeline([concat([polynomial({ degree: 2 }), fourier({ period: 12, harmonics: 2 })])], leastSquares());
 */
export function fourier(options: FourierOptions): Step<Table, Features> {
  const { period, harmonics = 1 } = checkOptions('fourier', options, { period: 0, harmonics: wholeNumber(1) });
  checkValue('fourier', 'period', period, positive);
  return tableStep('fourier', ({ X, inputs }) => {
    checkSize('fourier', X.rows, 2 * harmonics * X.cols, 'use fewer harmonics');
    return fourierTransform({ inputs, period, harmonics });
  });
}

/** What `fourier` learns, from its parameters. */
export function fourierTransform(parameters: Inputs & Required<FourierOptions>): Features {
  const saved = restore('fourierTransform', parameters, {
    inputs: strings,
    period: positive,
    harmonics: wholeNumber(1),
  });
  const { inputs, period, harmonics } = saved;
  checkSize('fourier', 1, 2 * harmonics * inputs.length);
  const names: string[] = [];
  for (const name of inputs) for (let k = 1; k <= harmonics; k++) names.push(`sin${k}(${name})`, `cos${k}(${name})`);

  return tableTransform('fourier', saved, names, ({ data }, out) => {
    for (let from = 0, at = 0; from < data.length; from++) {
      const turns = data[from] / period;
      const angle = 2 * Math.PI * (turns - Math.round(turns) || 0);
      const firstSin = Math.sin(angle);
      const firstCos = Math.cos(angle);
      // sin(πx) at whole x must be 0: a learner that scales its columns would fit the rounding error as a signal.
      const noise = Math.min(2e-15 * (1 + Math.abs(turns)), 1e-6);
      for (let k = 1, sin = firstSin, cos = firstCos; k <= harmonics; k++) {
        out[at++] = Math.abs(sin) > k * noise ? sin : 0;
        out[at++] = Math.abs(cos) > k * noise ? cos : 0;
        const nextSin = sin * firstCos + cos * firstSin;
        cos = cos * firstCos - sin * firstSin;
        sin = nextSin;
      }
    }
  });
}
