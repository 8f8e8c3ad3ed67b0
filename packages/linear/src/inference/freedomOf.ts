import { fail } from '@predictors/core';

/** The residuals' degrees of freedom, of which the formulas need one or more. */
export function freedomOf(caller: string, rows: number, parameters: number): number {
  if (rows <= parameters)
    fail(caller, `${rows} rows leave nothing to judge the noise by after ${parameters} parameters`);
  return rows - parameters;
}
