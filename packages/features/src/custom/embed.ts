import {
  callback,
  checkOptions,
  checkValue,
  fail,
  isList,
  listOf,
  type Matrix,
  type Numbers,
  readMatrix,
  type Step,
  type StepOptions,
  show,
  text,
  type Versioned,
} from '@predictors/core';
import { readComposite } from '../compose/parts';
import { type Features, listTransform } from '../transform/createTransform';
import { restore, strings } from '../transform/restore';
import { checkSize } from '../transform/size';

export interface EmbedOptions {
  /** The names of φ's features. By default `name[0]`, `name[1]`, …. */
  readonly names?: readonly string[];
}

type Phi<U> = (u: U) => number | Numbers;

/** A function of rows of numbers also reads a matrix, so it may follow other steps. */
type EmbedInput<U> = readonly U[] | (number[] extends U ? Matrix : never);

/**
 * The lecture's x = φ(u): your own function from any raw input to a fixed number of features. NaN marks a missing
 * one. It is saved as `name`, under which `load` must find it.
 *
 * @example
 * embed('size', (room: { width: number; length: number }) => [room.width * room.length, room.width + room.length]);
 */
export function embed<U>(
  name: string,
  phi: Phi<U>,
  options?: EmbedOptions,
): Step<EmbedInput<U>, Features<EmbedInput<U>>> {
  checkValue('embed', 'name', name, text);
  checkValue('embed', 'phi', phi, callback);
  const given = checkOptions('embed', options, { names: listOf(text) }).names?.slice();
  return Object.freeze({
    fit(input: unknown, target?: unknown, stepOptions?: StepOptions) {
      const { X, weights } = readComposite('embed', input, target, stepOptions);
      const items = readItems('embed', X);
      const row = weights?.findIndex(Boolean) ?? 0;
      const { length } = callPhi(name, phi, items[row], row, given?.length);
      checkSize('embed', items.length, length);
      return embedTransform({ name, phi, names: given ?? Array.from({ length }, (_, k) => `${name}[${k}]`) });
    },
  });
}

/** What `embed` learns, from its parameters. */
export function embedTransform<U>(
  parameters: Versioned & { readonly name: string; readonly phi: Phi<U>; readonly names: readonly string[] },
): Features<EmbedInput<U>> {
  const saved = restore('embedTransform', parameters, { name: text, phi: callback, names: strings });
  const { name, phi, names } = saved;
  const write = (item: unknown, row: number, out: Float64Array, at: number) => {
    const features = callPhi(name, phi, item, row, names.length);
    for (let j = 0; j < features.length; j++) {
      const x = features[j] ?? NaN;
      if (typeof x !== 'number' || Math.abs(x) === Infinity) {
        fail('embed', `X row ${row} has ${show(x)} as feature ${j} of ${name}; it must be a finite number or NaN`);
      }
      out[at + j] = x;
    }
  };
  return listTransform('embed', saved, names, write, readItems);
}

function readItems(caller: string, input: unknown): ArrayLike<unknown> {
  if (isList(input)) return input;
  const { rows, cols, data } = readMatrix(caller, 'X', input);
  // φ may write to its row.
  const copy = data.slice();
  return Array.from({ length: rows }, (_, i) => copy.subarray(i * cols, (i + 1) * cols));
}

function callPhi<U>(name: string, phi: Phi<U>, item: unknown, row: number, length?: number): ArrayLike<unknown> {
  const result = phi(item as U);
  const features = typeof result === 'number' ? [result] : result;
  if (isList(features) && features.length === (length ?? features.length)) return features;
  fail('embed', `X row ${row} makes ${name} give ${show(result)}, not a list of ${length ?? 'numbers'}`, TypeError);
}
