import type { Matrix, Table, Transform, Versioned } from '@predictors/core';
import type { Features } from '../transform/createTransform';
import { expose, restore } from '../transform/restore';
import { fittedParts, locate, type Part, transformRow } from './parts';

export interface PipelineTransform<In = Table> extends Features<In> {
  /** What each step learned. */
  readonly transforms: readonly Transform<never>[];
}

/** Fitted transforms as one, each reading what the one before gives. */
export function pipelineTransform<In = Table>(
  parameters: Versioned & { readonly transforms: readonly Transform<never>[] },
): PipelineTransform<In> {
  const saved = restore('pipelineTransform', parameters, { transforms: fittedParts });
  return expose(saved, chain(saved.transforms));
}

export function chain(parts: readonly Part[]) {
  const last = parts.length - 1;
  const rows = parts.map((part) => new Float64Array(part.names.length));
  return {
    names: parts[last].names,
    transform: (X: unknown) => applyAll(parts, X, []),
    transformOne(input: unknown, out?: Float64Array) {
      let x = input;
      let k = 0;
      try {
        for (; k <= last; k++) x = transformRow(parts[k], x, k < last ? rows[k] : out);
      } catch (error) {
        throw locate(error, parts[k - 1]?.names);
      }
      return x as Float64Array;
    },
  };
}

/** `spares` keeps each part's result for the next call to write over, since fresh memory costs more than most steps. */
export function applyAll(parts: readonly Part[], input: unknown, spares: Matrix[]): Matrix {
  let k = 0;
  try {
    for (; k < parts.length; k++) spares[k] = parts[k].transform(k ? spares[k - 1] : input, spares[k]);
  } catch (error) {
    throw locate(error, parts[k - 1]?.names);
  }
  return spares[k - 1];
}
