import {
  countRows,
  isList,
  type Matrix,
  type Model,
  type Saved,
  type Table,
  type Transform,
  type Versioned,
} from '@predictors/core';
import type { Row } from '../transform/createTransform';
import { expose, restore } from '../transform/restore';
import { fittedModel, fittedParts, type InnerModel, locate } from './parts';
import { applyAll, chain } from './pipelineTransform';

type Result<M, Method extends string> = M extends { readonly [Name in Method]: (x: never) => infer R } ? R : never;

export interface PipelineModel<M = Model, In = Table> {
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

  const predictBlock = (X: unknown, spares: Matrix[]) => {
    const Z = applyAll(transforms, X, spares);
    try {
      return model.predict(Z);
    } catch (error) {
      throw locate(error, names);
    }
  };
  return expose(saved, {
    names,
    transform,
    predict(X: unknown) {
      const rows = countRows('pipeline', 'X', X);
      if (rows <= blockRows) return predictBlock(X, []);
      const blocks = [];
      const spares: Matrix[] = [];
      for (let start = 0; start < rows; start += blockRows) {
        try {
          blocks.push(predictBlock(sliceRows(X, start, Math.min(start + blockRows, rows)), spares));
        } catch (error) {
          throw locate(error, undefined, start);
        }
      }
      return join(blocks, rows);
    },
    predictOne(x: unknown) {
      transformOne(x, row);
      try {
        return model.predictOne(row);
      } catch (error) {
        throw locate(error, names);
      }
    },
  }) as unknown as PipelineModel<M, In>;
}

function sliceRows(X: unknown, start: number, end: number): unknown {
  if (isList(X)) return (X as unknown[]).slice(start, end);
  const { cols, data } = X as Matrix;
  return { rows: end - start, cols, data: data.slice(start * cols, end * cols) };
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
