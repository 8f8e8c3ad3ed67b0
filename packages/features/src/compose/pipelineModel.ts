import {
  countRows,
  isList,
  type Matrix,
  type Model,
  QUERIES_OF_ONE,
  QUERIES_OF_ROWS,
  type Saved,
  type Table,
  type Transform,
  type Versioned,
} from '@predictors/core';
import type { Row } from '../transform/createTransform';
import { expose, restore } from '../transform/restore';
import { fittedModel, fittedParts, type InnerModel, type Interval, locate } from './parts';
import { applyAll, chain } from './pipelineTransform';

type Result<M, Method extends string> = M extends { readonly [Name in Method]: (x: never) => infer R } ? R : never;

type Forwarded<M, Methods extends string, Input> = {
  readonly [Method in keyof M & Methods]: (input: Input) => Result<M, Method>;
};

type Predicted = ReturnType<InnerModel['predict']> | Interval;

export type PipelineModel<M = Model, In = Table> = PipelineMembers<M, In> &
  Forwarded<M, (typeof QUERIES_OF_ROWS)[number], In> &
  Forwarded<M, (typeof QUERIES_OF_ONE)[number], Row<In>>;

interface PipelineMembers<M, In> {
  readonly predict: (X: In) => Result<M, 'predict'>;
  readonly predictOne: (x: Row<In>) => Result<M, 'predictOne'>;
  /** The features that `model` reads, and their names. */
  readonly transform: (X: In) => Matrix;
  readonly names: readonly string[];
  /** What each step learned. */
  readonly transforms: readonly Transform<never>[];
  readonly model: M;
  readonly toJSON: () => Saved;
}

/** Predicting holds about this many features at a time. */
const BLOCK_CELLS = 2 ** 18;

/** A pipeline's model, from fitted transforms and a model of their features. */
export function pipelineModel<M = Model, In = Table>(
  parameters: Versioned & { readonly transforms: readonly Transform<never>[]; readonly model: M },
): PipelineModel<M, In> {
  const saved = restore('pipelineModel', parameters, { transforms: fittedParts, model: fittedModel });
  const { transforms, model } = saved;
  const { names, transform, transformOne } = chain(transforms);
  const blockRows = Math.ceil(BLOCK_CELLS / transforms.reduce((most, part) => Math.max(most, part.names.length), 1));
  const row = new Float64Array(names.length);

  const inner = model as unknown as Record<string, (features: unknown) => Predicted>;
  const ask = (method: string, features: unknown) => {
    try {
      return inner[method](features);
    } catch (error) {
      throw locate(error, names);
    }
  };
  const ofRows = (method: string) => (X: unknown) => {
    const rows = countRows('pipeline', 'X', X);
    if (rows <= blockRows) return ask(method, transform(X));
    const blocks = [];
    const spares: Matrix[] = [];
    for (let start = 0; start < rows; start += blockRows) {
      try {
        const block = sliceRows(X, start, Math.min(start + blockRows, rows));
        blocks.push(ask(method, applyAll(transforms, block, spares)));
      } catch (error) {
        throw locate(error, undefined, start);
      }
    }
    return join(blocks, rows);
  };
  const ofOne = (method: string) => (x: unknown) => {
    transformOne(x, row);
    return ask(method, row);
  };
  const members: Record<string, unknown> = {
    names,
    transform,
    predict: ofRows('predict'),
    predictOne: ofOne('predictOne'),
  };
  for (const method of QUERIES_OF_ROWS) if (inner[method]) members[method] = ofRows(method);
  for (const method of QUERIES_OF_ONE) if (inner[method]) members[method] = ofOne(method);
  return expose(saved, members) as unknown as PipelineModel<M, In>;
}

function sliceRows(X: unknown, start: number, end: number): unknown {
  if (isList(X)) return (X as unknown[]).slice(start, end);
  const { cols, data } = X as Matrix;
  return { rows: end - start, cols, data: data.slice(start * cols, end * cols) };
}

/** Blocks of predictions as one, in the same form: labels, numbers, a matrix or intervals. */
function join(blocks: Predicted[], rows: number): Predicted {
  const [first] = blocks;
  if (Array.isArray(first)) return blocks.flat();
  if ('low' in first) {
    const joinSide = (side: keyof Interval) =>
      join(
        (blocks as Interval[]).map((block) => block[side]),
        rows,
      );
    return { low: joinSide('low'), high: joinSide('high') } as Interval;
  }
  const cols = isList(first) ? 1 : first.cols;
  const data = new Float64Array(rows * cols);
  let at = 0;
  for (const block of blocks as (Matrix | Float64Array)[]) {
    const values = isList(block) ? block : block.data;
    data.set(values, at);
    at += values.length;
  }
  return isList(first) ? data : { rows, cols, data };
}
