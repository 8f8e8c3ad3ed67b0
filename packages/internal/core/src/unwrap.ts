import type { Matrix } from './contract';

export interface Unwrapped {
  /** The innermost model. */
  readonly model: object;
  /** The names of its inputs, where a pipeline knows them. */
  readonly names: readonly string[] | undefined;
  /** Takes the outer model's input to the innermost model's. */
  readonly transform: (X: unknown) => unknown;
  /** Set where a wrapper transforms the target, so that the innermost model predicts in other units. */
  readonly target: string | undefined;
}

interface Wrapper {
  readonly model?: Wrapper;
  readonly names?: readonly string[];
  readonly transform?: (X: unknown) => Matrix;
  readonly target?: string;
}

/** Sees through wrappers: any model that shows an inner `model`, with the `transform` and `names` that feed it. */
export function unwrap(outer: unknown): Unwrapped {
  const transforms: ((X: unknown) => unknown)[] = [];
  let model: Wrapper = Object(outer);
  let names: readonly string[] | undefined;
  let target: string | undefined;
  for (; model.model; model = model.model) {
    if (model.transform) {
      transforms.push(model.transform);
      names = model.names;
    }
    target ??= model.target;
  }
  return { model, names, target, transform: (X) => transforms.reduce((input, next) => next(input), X) };
}

/** What columns are called when nothing names them. Counted from 0, as in error messages. */
export function defaultNames(count: number): string[] {
  return Array.from({ length: count }, (_, j) => `x${j}`);
}
