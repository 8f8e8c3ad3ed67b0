import { fail, type Matrix } from '@predictors/core';

/** Refuses targets below `least`, or so large that their sums and differences would overflow. */
export function checkTargets(caller: string, { cols, data }: Matrix, least = -1e300): void {
  const at = data.findIndex((value) => value < least || value > 1e300);
  if (at >= 0) fail(caller, `y row ${Math.floor(at / cols)} is ${data[at]}; it must be from ${least} to 1e300`);
}
