import {
  callback,
  checkOptions,
  checkValue,
  fail,
  oneOf,
  type Rule,
  type Step,
  show,
  type Table,
  text,
} from '@predictors/core';
import { type Features, tableTransform } from '../transform/createTransform';
import { tableStep } from '../transform/readStep';
import { type Inputs, optional, restore, strings } from '../transform/restore';

export type MapName = 'log' | 'log1p' | 'asinh' | 'exp' | 'sqrt' | 'sin' | 'cos';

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
  checkOptions<object>('map', { apply }, { apply: callback });
  checkValue('map', 'name', name, nameRule(apply));
  return tableStep('map', ({ inputs }) => mapTransform({ inputs, name, apply }));
}

/** What `map` learns, from its parameters. */
export function mapTransform(parameters: Inputs & { readonly name: string; readonly apply?: Apply }): Features {
  const readers = { inputs: strings, name: nameRule(parameters?.apply), apply: optional(callback) };
  const saved = restore('mapTransform', parameters, readers);
  const { inputs, name, apply = Math[name as MapName] } = saved;
  const names = inputs.map((input) => `${name}(${input})`);
  return tableTransform('map', saved, names, ({ cols, data }, out) => {
    for (let at = 0; at < data.length; at++) {
      const result = apply(data[at]);
      if (!Number.isFinite(result)) {
        const place = `X row ${Math.floor(at / cols)}, column ${at % cols}`;
        fail('map', `${place} is ${data[at]}, whose ${name} is ${show(result)}; it must be a finite number`);
      }
      out[at] = result;
    }
  });
}

function nameRule(apply: unknown): Rule {
  return apply ? text : oneOf('log', 'log1p', 'asinh', 'exp', 'sqrt', 'sin', 'cos');
}
