import {
  checkFiniteOrMissing,
  checkParameters,
  checkValue,
  type Evaluate,
  listOf,
  type Numbers,
  restoreNumbers,
  saveNumbers,
  type Versioned,
  wholeNumber,
} from '@predictors/core';
import { type Features, tableTransform } from '../transform/createTransform';
import { restoreNames } from '../transform/readStep';

export interface ImputeTransform extends Features {
  /** What fills each column's gaps. */
  readonly fills: Float64Array;
}

interface ImputeParameters extends Versioned {
  readonly inputs: readonly string[];
  readonly fills: Numbers;
  /** The columns that get an indicator. */
  readonly flagged: Numbers;
}

export function imputeTransform(parameters: ImputeParameters): ImputeTransform {
  const kind = 'imputeTransform';
  const given = checkParameters(kind, 1, parameters, { inputs: 0, fills: 0, flagged: 0 });
  const inputs = restoreNames(kind, 'inputs', given.inputs);
  const cols = inputs.length;
  const fills = restoreNumbers(kind, 'fills', given.fills, cols);
  checkValue(kind, 'flagged', given.flagged, listOf(wholeNumber(0, cols - 1)));
  const flagged = Array.from(given.flagged);
  const names = [...inputs, ...flagged.map((j) => `missing(${inputs[j]})`)];
  const toJSON = () => ({ kind, version: 1, inputs, fills: saveNumbers(fills), flagged: [...flagged] });
  const evaluate: Evaluate = ({ data }, out) => {
    for (let from = 0, at = 0; from < data.length; from += cols) {
      for (let j = 0; j < cols; j++) out[at++] = Number.isNaN(data[from + j]) ? fills[j] : data[from + j];
      for (let k = 0; k < flagged.length; k++) out[at++] = +Number.isNaN(data[from + flagged[k]]);
    }
  };
  return tableTransform('impute', cols, names, { fills: fills.slice(), toJSON }, evaluate, checkFiniteOrMissing);
}
