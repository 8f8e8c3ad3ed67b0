import { fail, show, type Unwrapped, unwrap } from '@predictors/core';
import { type Ensemble, ensembleKey } from './ensemble';

/** A model of this package, found inside any wrappers. */
export interface Opened extends Ensemble, Unwrapped {
  readonly kind: 'treeModel' | 'forestModel' | 'boostingModel';
  readonly model: {
    readonly leaf?: string;
    readonly base?: readonly number[];
    readonly link?: string;
    readonly names?: readonly string[];
  };
}

export function openModel(caller: string, outer: unknown): Opened {
  const unwrapped = unwrap(outer);
  const ensemble = (unwrapped.model as Record<symbol, Opened | undefined>)[ensembleKey()];
  if (!ensemble) {
    const found = Object.hasOwn(Object(outer), 'kind') ? 'a saved one; pass it through load() first' : show(outer);
    fail(caller, `needs a fitted or loaded tree, forest or boosting model, not ${found}`, TypeError);
  }
  return { ...ensemble, ...unwrapped };
}
