import {
  fail,
  indices,
  type Matrix,
  type StepOptions,
  show,
  splitTarget,
  type Transform,
  takeRows,
} from '@predictors/core';
import { readStepWeights } from '../transform/readStep';

/** A transform inside another. One written elsewhere may lack `transformOne`, and ignore `spare`. */
export interface Part extends Transform<unknown> {
  /** `spare` is an earlier result, whose memory it may use again. */
  readonly transform: (X: unknown, spare?: Matrix) => Matrix;
  readonly transformOne?: (x: unknown, out?: Float64Array) => Float64Array;
}

export interface PartStep {
  /** Set on this package's numeric steps, and on `encode`, which is trusted to leave a named target out. */
  readonly reads?: 'table' | 'records';
  readonly fit: (X: unknown, y: unknown, options: StepOptions) => Part;
}

export type Interval = Record<'low' | 'high', Matrix | Float64Array>;

/** A model of any targets, as a wrapper calls it. */
export interface InnerModel {
  readonly predict: (X: unknown) => Matrix | Float64Array | unknown[];
  readonly predictOne: (x: unknown) => unknown;
  readonly predictInterval?: (X: unknown) => Interval;
}

export function checkSteps(caller: string, steps: unknown): readonly PartStep[] {
  if (!Array.isArray(steps)) fail(caller, `steps must be a list such as [impute()], not ${show(steps)}`, TypeError);
  return Array.from(steps, (step, k) =>
    typeof step?.fit === 'function'
      ? step
      : fail(caller, `step ${k} must be a step such as impute(), not ${show(step)}`, TypeError),
  );
}

export function fittedParts(kind: string, name: string, parts: unknown): readonly Part[] {
  const isPart = (part?: Part) => typeof part?.transform === 'function' && Array.isArray(part.names);
  if (Array.isArray(parts) && parts.length && parts.every(isPart)) return Object.freeze([...parts]);
  fail(kind, `${name} must be one or more fitted transforms, not ${show(parts)}`, TypeError);
}

export function fittedModel(kind: string, name: string, model: unknown): InnerModel {
  if (typeof (model as InnerModel)?.predict === 'function') return model as InnerModel;
  fail(kind, `${name} must be a fitted model, not ${show(model)}`, TypeError);
}

/** What a step made of others gives them: no named target among the inputs, and checked weights. */
export function readComposite(caller: string, input: unknown, target: unknown, options?: StepOptions, hide = true) {
  const weights = readStepWeights(caller, input, options);
  return { ...splitTarget(caller, input, target, hide), target, weights, names: options?.names };
}

export type Composite = ReturnType<typeof readComposite>;

/** Rows of weight 0 may hold anything, so a row that counts stands in for each. Rows keep their numbers. */
export function withoutIgnoredRows<In>(X: In, weights: Float64Array | undefined): In {
  if (!weights?.includes(0)) return X;
  let standIn = weights.findIndex(Boolean);
  const source = (i: number) => {
    if (weights[i]) standIn = i;
    return standIn;
  };
  return takeRows(X, indices(weights.length).map(source));
}

/** One row's features, in `out` if it is given. */
export function transformRow(part: Part, x: unknown, out?: Float64Array): Float64Array {
  if (part.transformOne) return part.transformOne(x, out);
  const { data } = part.transform([x]);
  out?.set(data);
  return out ?? data;
}

/** Names the column in an error that gives its number, and counts its row from `firstRow`. */
export function locate(error: unknown, names: readonly string[] | undefined, firstRow = 0): unknown {
  if (error instanceof Error) {
    error.message = error.message
      .replace(/(: X row )(\d+)/, (_, start, row) => start + (+row + firstRow))
      .replace(/: X row \d+, column (\d+)(?= is )/, (place, column) => {
        const name = names?.[+column];
        return name === undefined || name === `x${column}` ? place : `${place} (${show(name)})`;
      });
  }
  return error;
}
