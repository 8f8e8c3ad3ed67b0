import {
  checkParameters,
  countRows,
  fail,
  indices,
  isList,
  type Matrix,
  type Model,
  type One,
  type Saved,
  show,
  type Table,
  type Transform,
  takeRows,
  type Versioned,
} from '@predictors/core';
import { locate } from './parts';
import { pipelineTransform } from './pipelineTransform';

type Result<M, Method extends string> = M extends { readonly [Name in Method]: (x: never) => infer R } ? R : never;

export interface PipelineModel<M = Model, In = Table> {
  readonly predict: (X: In) => Result<M, 'predict'>;
  readonly predictOne: (x: One<In>) => Result<M, 'predictOne'>;
  /** The features that `model` reads, and their names. */
  readonly transform: (X: In) => Matrix;
  readonly names: readonly string[];
  /** What each step learned. */
  readonly transforms: readonly Transform<never>[];
  readonly model: M;
  readonly toJSON: () => Saved;
}

/** A model of any targets, as a wrapper calls it. */
export interface InnerModel {
  readonly predict: (X: unknown) => Matrix | Float64Array | unknown[];
  readonly predictOne: (x: unknown) => unknown;
  readonly toJSON: () => Saved;
}

/** Predicting holds about this many features at a time. */
const BLOCK_CELLS = 2 ** 21;

export function pipelineModel<M = Model, In = Table>(
  parameters: Versioned & { readonly transforms: readonly Transform<never>[]; readonly model: M },
): PipelineModel<M, In> {
  const kind = 'pipelineModel';
  const given = checkParameters(kind, 1, parameters, { transforms: 0, model: 0 });
  const model = checkModel(kind, given.model);
  const features = pipelineTransform<In>({ transforms: given.transforms });
  const { transforms, names, transform, transformOne } = features;
  const blockRows = Math.ceil(BLOCK_CELLS / Math.max(1, ...transforms.map((part) => part.names.length)));
  const row = new Float64Array(names.length);

  const predictBlock = (X: In) => {
    const Z = transform(X);
    try {
      return model.predict(Z);
    } catch (error) {
      throw locate(error, names);
    }
  };
  return Object.freeze({
    transform,
    names,
    transforms,
    model,
    predict(X: In) {
      const rows = countRows('pipeline', 'X', X);
      if (rows <= blockRows) return predictBlock(X);
      const blocks = [];
      for (let start = 0; start < rows; start += blockRows) {
        try {
          const block = indices(Math.min(blockRows, rows - start)).map((i) => start + i);
          blocks.push(predictBlock(takeRows(X, block)));
        } catch (error) {
          throw locate(error, undefined, start);
        }
      }
      return join(blocks, rows);
    },
    predictOne(x: One<In>) {
      transformOne(x, row);
      try {
        return model.predictOne(row);
      } catch (error) {
        throw locate(error, names);
      }
    },
    toJSON: () => ({ ...features.toJSON(), kind, model: model.toJSON() }),
  }) as unknown as PipelineModel<M, In>;
}

export function checkModel(kind: string, model: unknown): InnerModel {
  if (typeof (model as InnerModel)?.predict === 'function') return model as InnerModel;
  fail(kind, `model must be a fitted model, not ${show(model)}`, TypeError);
}

/** Blocks of predictions as one, in the same form: labels, numbers or a matrix. */
function join(blocks: ReturnType<InnerModel['predict']>[], rows: number): ReturnType<InnerModel['predict']> {
  const [first] = blocks;
  if (Array.isArray(first)) return blocks.flat();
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
