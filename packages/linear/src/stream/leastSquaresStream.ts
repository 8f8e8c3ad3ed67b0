import {
  checkOptions,
  checkParameters,
  fail,
  flag,
  type Numbers,
  readMatrix,
  readTraining,
  restoreNumbers,
  type Saved,
  saveNumbers,
  show,
  type Table,
  type Targets,
  type Versioned,
  wholeNumber,
} from '@predictors/core';
import type { LeastSquaresOptions } from '../leastSquares';
import { toLinearModel } from '../linearLearner';
import type { LinearModel } from '../linearModel';
import { solveTriangle } from './solveTriangle';
import { addRows, addTriangle, type Triangle } from './triangle';

export interface LeastSquaresStream<M = LinearModel> {
  /** Takes in more rows, and returns the stream. After an error it is as it was. */
  readonly add: (X: Table, y: Numbers | Targets, options?: { readonly weights?: Numbers }) => LeastSquaresStream<M>;
  /** Takes in the rows of another stream, or of its `toJSON()`, and returns this one. */
  readonly merge: (other: LeastSquaresStream<M> | Saved) => LeastSquaresStream<M>;
  /** The fit to the rows so far. */
  readonly model: () => M;
  readonly toJSON: () => Saved;
}

interface State extends Triangle {
  readonly rows: number;
  readonly inputs: number;
  /** 0 if y is a list. */
  readonly targets: number;
}

interface SavedStream extends Versioned, LeastSquaresOptions {
  readonly rows?: number;
  readonly inputs?: number;
  readonly targets?: number;
  readonly centre?: unknown;
  readonly R?: unknown;
}

const caller = 'leastSquaresStream';
/** An update works on two square factors, which must fit in 2 GiB. */
const MOST_COLUMNS = 10_000;

/**
 * `leastSquares` on more rows than fit in memory. It keeps d² numbers and takes time n·d², and the order of the
 * chunks and merges changes only the rounding. For several targets, give `VectorLinearModel` as the type argument.
 *
 * @example
 * const stream = leastSquaresStream();
 * for await (const { X, y } of chunks) stream.add(X, y);
 * stream.model();
 */
export function leastSquaresStream<M = LinearModel>(options?: LeastSquaresOptions | Saved): LeastSquaresStream<M> {
  const restored = (options as Saved)?.kind ? restore(options as Saved) : undefined;
  const { intercept = true } = restored ?? checkOptions(caller, options as LeastSquaresOptions, { intercept: flag });
  let state = restored?.state;

  const update = (part: Omit<State, 'R'>, extend: (triangle: Triangle) => Triangle) => {
    const describe = ({ inputs, targets }: typeof part) =>
      `${inputs} columns and ${targets ? `rows of ${targets}` : 'a list'} for y`;
    if (state && describe(state) !== describe(part)) {
      fail(caller, `the new rows have ${describe(part)}, but the earlier ones had ${describe(state)}`);
    }
    const triangle = extend(state ?? { centre: part.centre, R: new Float64Array((part.centre.length + 1) ** 2) });
    if (!triangle.R.every(Number.isFinite)) fail(caller, 'a column is too large to square; rescale it');
    state = { ...part, ...triangle, rows: part.rows + (state?.rows ?? 0) };
  };

  const stream: LeastSquaresStream<M> = Object.freeze({
    add(inputs, y, options) {
      const given = checkOptions(caller, options, { weights: 0 }).weights;
      // A chunk with nothing in it is ordinary in a stream, where a whole table like that is an error.
      const count = readMatrix(caller, 'y', y).rows;
      if (!count && !readMatrix(caller, 'X', inputs).rows) return stream;
      if (given?.length === count && given.every((weight) => weight === 0)) return stream;
      const { X, Y, weights, scalar } = readTraining(caller, inputs, y, options);
      if (X.cols + Y.cols > MOST_COLUMNS) {
        fail(caller, `X and y have ${X.cols + Y.cols} columns, and the limit is ${MOST_COLUMNS}; use leastSquares()`);
      }
      const heaviest = weights?.reduce((best, weight, i) => (weight > weights[best] ? i : best), 0) ?? 0;
      const centre = Float64Array.from(
        [X, Y].flatMap(({ cols, data }) => [...data.subarray(heaviest * cols, (heaviest + 1) * cols)]),
      );
      update({ rows: X.rows, inputs: X.cols, targets: scalar ? 0 : Y.cols, centre }, (triangle) =>
        addRows(caller, triangle, [X, Y], weights),
      );
      return stream;
    },
    merge(other) {
      const saved = typeof other?.toJSON === 'function' ? other.toJSON() : other;
      if (saved?.kind !== caller) fail(caller, `merge takes a stream or its toJSON(), not ${show(other)}`, TypeError);
      const part = restore(saved).state;
      if (part) update(part, (triangle) => addTriangle(caller, triangle, part));
      return stream;
    },
    model() {
      if (!state) fail(caller, 'there are no rows yet; call add() first');
      const { thetas, sound } = solveTriangle(caller, state, state.inputs, state.rows, intercept);
      const settings = { parameters: sound.length + +intercept, throughOrigin: !intercept };
      return toLinearModel('leastSquares', state.inputs, !state.targets, { thetas, settings }) as M;
    },
    toJSON: () => ({
      kind: caller,
      version: 1,
      intercept,
      ...(state && { ...state, centre: saveNumbers(state.centre), R: saveNumbers(state.R) }),
    }),
  } satisfies LeastSquaresStream<M>);
  return stream;
}

function restore(saved: Saved): { intercept?: boolean; state?: State } {
  const count = wholeNumber(0);
  const rules = { intercept: flag, rows: wholeNumber(1), inputs: count, targets: count, centre: 0, R: 0 } as const;
  const { intercept, rows, inputs = 0, targets = 0, ...lists } = checkParameters<SavedStream>(caller, 1, saved, rules);
  if (!rows && !lists.R) return { intercept };
  const centre = restoreNumbers(caller, 'centre', lists.centre, inputs + (targets || 1));
  const R = restoreNumbers(caller, 'R', lists.R, (centre.length + 1) ** 2);
  if (!rows || !R[0]) fail(caller, 'the saved stream has sums but no rows');
  return { intercept, state: { rows, inputs, targets, centre, R } };
}
