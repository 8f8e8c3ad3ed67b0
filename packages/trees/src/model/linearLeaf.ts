// A linear leaf holds each target's value, then a centre for each column, then each target's slopes.

export const linearWidth = (inputs: number, outputs: number): number => outputs + inputs + outputs * inputs;

/** The leaf from `values[at]` on, for the row from `data[from]` on. A missing value counts as the centre. */
export function predictLinear(
  values: Float64Array,
  at: number,
  data: Float64Array,
  from: number,
  inputs: number,
  outputs: number,
  target: number,
): number {
  const centers = at + outputs;
  const slopes = centers + (target + 1) * inputs;
  let sum = 0;
  for (let j = 0; j < inputs; j++) sum += values[slopes + j] * (data[from + j] - values[centers + j]) || 0;
  return values[at + target] + (sum || 0);
}
