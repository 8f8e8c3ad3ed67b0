import { countRows, type Matrix, type Table, type Transform, type Versioned } from '@predictors/core';
import { copyColumns } from '../transform/columnLoops';
import type { Features } from '../transform/createTransform';
import { expose, restore } from '../transform/restore';
import { allocate, cleared } from '../transform/size';
import { fittedParts, transformRow } from './parts';

/** What `concat` learns, from its parts. */
export function concatTransform<In = Table>(
  parameters: Versioned & { readonly transforms: readonly Transform<never>[] },
): Features<In> {
  const saved = restore('concatTransform', parameters, { transforms: fittedParts });
  const parts = saved.transforms;
  const names = Object.freeze(parts.flatMap((part) => part.names));
  const rows = parts.map((part) => new Float64Array(part.names.length));
  return expose(saved, {
    names,
    transform(X: In, spare?: Matrix) {
      const Z = allocate('concat', countRows('concat', 'X', X), names.length, spare);
      let start = 0;
      for (const part of parts) {
        copyColumns(part.transform(X), Z.data, start);
        start += part.names.length;
      }
      return Z;
    },
    transformOne(x: unknown, given?: Float64Array) {
      const out = cleared('concat', given, names.length);
      for (let k = 0, at = 0; k < parts.length; k++) {
        const features = transformRow(parts[k], x, rows[k]);
        for (let j = 0; j < features.length; j++) out[at++] = features[j];
      }
      return out;
    },
  });
}
