import {
  callback,
  checkFinite,
  checkParameters,
  checkValue,
  fail,
  type Matrix,
  oneOf,
  type Step,
  saveFunction,
  show,
  type Table,
  text,
  type ValueCheck,
  type Versioned,
} from '@predictors/core';
import { type Features, tableTransform } from '../transform/createTransform';
import { restoreNames, tableStep } from '../transform/readStep';

export type MapName = 'log' | 'log1p' | 'exp' | 'sqrt' | 'sin' | 'cos';

type Apply = (x: number) => number;

/**
 * Applies a function to every value: a named one, or your own under the name by which `load` will find it.
 * A result that is not finite is an error. O(nd).
 *
 * @example
 * columns('income', map('log'));
 * map('cube', (x) => x ** 3);
 */
export function map(name: MapName): Step<Table, Features>;
export function map(name: string, apply: Apply): Step<Table, Features>;
export function map(name: string, apply?: Apply): Step<Table, Features> {
  const chosen = chooseFunction('map', name, apply);
  const check: ValueCheck = (caller, label, X, weights) => {
    checkFinite(caller, label, X, weights);
    // A built-in function is finite on an interval, and that is cheaper to test than to compute.
    const [low, high] = apply ? [-Infinity, Infinity] : domain(name);
    for (let at = 0; at < X.data.length; at++) {
      const x = X.data[at];
      if (!(x > low && x < high) && weights?.[Math.floor(at / X.cols)] !== 0) applyAt(X, at, name, chosen);
    }
  };
  return tableStep('map', ({ inputs }) => mapTransform({ inputs, name, apply }), check);
}

export function mapTransform(
  parameters: Versioned & { readonly inputs: readonly string[]; readonly name: string; readonly apply?: Apply },
): Features {
  const kind = 'mapTransform';
  const { name, apply, ...given } = checkParameters(kind, 1, parameters, { inputs: 0, name: 0, apply: 0 });
  const chosen = chooseFunction(kind, name, apply);
  const inputs = restoreNames(kind, 'inputs', given.inputs);
  const names = inputs.map((input) => `${name}(${input})`);
  const toJSON = () => ({ kind, version: 1, inputs, name, ...(apply && { apply: saveFunction(name) }) });
  return tableTransform('map', inputs.length, names, { toJSON }, (X, out) => {
    for (let at = 0; at < X.data.length; at++) out[at] = applyAt(X, at, name, chosen);
  });
}

function chooseFunction(caller: string, name: string, apply: Apply | undefined): Apply {
  checkValue(caller, 'name', name, apply === undefined ? oneOf('log', 'log1p', 'exp', 'sqrt', 'sin', 'cos') : text);
  if (apply === undefined) return Math[name as MapName];
  checkValue(caller, 'apply', apply, callback);
  return apply;
}

function domain(name: string): [number, number] {
  return [name === 'log1p' ? -1 : name === 'log' || name === 'sqrt' ? 0 : -Infinity, name === 'exp' ? 709 : Infinity];
}

function applyAt({ cols, data }: Matrix, at: number, name: string, apply: Apply): number {
  const result = apply(data[at]);
  if (Number.isFinite(result)) return result;
  const place = `X row ${Math.floor(at / cols)}, column ${at % cols}`;
  fail('map', `${place} is ${data[at]}, whose ${name} is ${show(result)}; it must be a finite number`);
}
