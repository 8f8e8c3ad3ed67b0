import { checkFiniteOrMissing, type Evaluate, type Numbers } from '@predictors/core';
import { type Features, type TableWithGaps, tableTransform } from '../transform/createTransform';
import { type Inputs, numbers, places, restore, strings } from '../transform/restore';

interface Fills {
  /** What fills each column's gaps. */
  readonly fills: Numbers;
  /** The columns that get an indicator. */
  readonly flagged: Numbers;
}

export interface ImputeTransform extends Features<TableWithGaps>, Fills {}

/** What `impute` learns, from its parameters. */
export function imputeTransform(parameters: Inputs & Fills): ImputeTransform {
  const saved = restore('imputeTransform', parameters, { inputs: strings, fills: numbers, flagged: places });
  const { inputs, fills, flagged } = saved;
  const names = [...inputs, ...Array.from(flagged, (j) => `missing(${inputs[j]})`)];
  const evaluate: Evaluate = ({ rows, cols, data }, out) => {
    for (let i = 0, from = 0, at = 0; i < rows; i++, from += cols) {
      for (let j = 0; j < cols; j++) {
        const x = data[from + j];
        out[at++] = Number.isNaN(x) ? fills[j] : x;
      }
      for (let k = 0; k < flagged.length; k++) out[at++] = +Number.isNaN(data[from + flagged[k]]);
    }
  };
  return tableTransform('impute', saved, names, evaluate, checkFiniteOrMissing) as ImputeTransform;
}
