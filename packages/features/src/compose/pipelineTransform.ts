import { checkParameters, type Matrix, type Table, type Transform, type Versioned } from '@predictors/core';
import type { Features } from '../transform/createTransform';
import { checkParts, locate, transformRow } from './parts';

export interface PipelineTransform<In = Table> extends Features<In> {
  /** What each step learned. */
  readonly transforms: readonly Transform<never>[];
}

export function pipelineTransform<In = Table>(
  parameters: Versioned & { readonly transforms: readonly Transform<never>[] },
): PipelineTransform<In> {
  const kind = 'pipelineTransform';
  const transforms = checkParts(kind, checkParameters(kind, 1, parameters, { transforms: 0 }).transforms);
  const last = transforms.length - 1;
  const { names } = transforms[last];
  const rows = transforms.map((part) => new Float64Array(part.names.length));
  return Object.freeze({
    transforms,
    names,
    transform: (input: In) =>
      transforms.reduce((X: unknown, part, k) => {
        try {
          return part.transform(X);
        } catch (error) {
          throw locate(error, transforms[k - 1]?.names);
        }
      }, input) as Matrix,
    transformOne(input: unknown, out?: Float64Array) {
      let x = input;
      let k = 0;
      try {
        for (; k <= last; k++) x = transformRow(transforms[k], x, k < last ? rows[k] : out);
      } catch (error) {
        throw locate(error, transforms[k - 1]?.names);
      }
      return x as Float64Array;
    },
    toJSON: () => ({ kind, version: 1, transforms: transforms.map((part) => part.toJSON()) }),
  });
}
