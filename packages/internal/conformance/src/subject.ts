import type { Matrix, Numbers, Saved } from '@predictors/core';
import { flat } from './expectClose';
import { asRecords, sampleTable } from './tables';

/** A fitted model or transform, loosely typed because the battery also feeds it bad input. */
export interface Fitted {
  predict?: (X: unknown) => Float64Array | Matrix;
  predictOne?: (x: unknown) => number | Float64Array;
  transform?: (X: unknown) => Matrix;
  names?: readonly string[];
  toJSON: () => Saved;
}

export interface Fitter {
  fit: (X: unknown, y?: unknown, options?: object) => Fitted;
  steps?: (X: unknown, y: unknown) => Iterable<{ step: number; steps: number; loss: number; model: () => Fitted }>;
}

/** How a learner or step joins the battery. Each trait records a documented departure from the usual. */
export interface Enrolment {
  /** The export's name, then any words that tell its enrolments apart. */
  readonly name: string;
  /** Builds it, with the battery's own options spread over the enrolment's. */
  readonly make: (options: object) => unknown;
  /** What it reads: numeric tables unless set. */
  readonly input?: 'records' | 'texts';
  /** The only number of columns that it takes. */
  readonly columns?: number;
  /** It fits one target and refuses several. */
  readonly oneTarget?: boolean;
  /** NaN in X is accepted. */
  readonly missing?: boolean;
  /** Rows with a missing y are skipped. */
  readonly skipsGaps?: boolean;
  /** It takes a `seed`, and the seed changes the result. */
  readonly seeded?: boolean;
  /** It takes no options object, so none can be unknown. */
  readonly noOptions?: boolean;
  /** Weight 2 is not a repeated row, because it counts, samples or leaves out rows. */
  readonly countsRows?: boolean;
  /** Weights other than 0 do not change it. Only for steps. */
  readonly ignoresWeights?: boolean;
  /** How far results that differ only by rounding may part. y has a spread of about 4. The default is 1e-8. */
  readonly tolerance?: number;
  /** Maps the sample targets, which are positive, into the learner's domain. */
  readonly target?: (y: number) => number;
}

/** An enrolment with its sample data. Tests build numeric rows, and `shape` turns them into what it reads. */
export interface Subject extends Enrolment {
  readonly tolerance: number;
  readonly X: number[][];
  readonly y: number[];
  readonly query: number[][];
  readonly shape: (rows: number[][]) => unknown[];
  readonly build: (options?: object) => Fitter;
  /** Fits to numeric rows and gives the output at `query`. */
  readonly run: (rows: number[][], y: unknown, options?: object) => number[];
}

export function createSubject(enrolment: Enrolment): Subject {
  const { columns = 3, input, make, target = (value) => value, tolerance = 1e-8 } = enrolment;
  const { X, y } = sampleTable(83, columns, 7);
  const query = sampleTable(11, columns, 8).X;
  const shape = input === 'records' ? asRecords : input === 'texts' ? asTexts : (rows: number[][]) => rows;
  const build = (options = {}) => make(options) as Fitter;
  const run = (rows: number[][], targets: unknown, options?: object) =>
    output(build().fit(shape(rows), targets, options), shape(query));
  return { ...enrolment, tolerance, X, y: y.map(target), query, shape, build, run };
}

export function output(fitted: Fitted, X: unknown): number[] {
  return flat((fitted.predict ?? fitted.transform)?.(X) as Numbers);
}

function asTexts(rows: number[][]): string[] {
  return rows.map((row) => row.map((value, j) => `word${j}n${Math.round(value * 4)}`).join(' '));
}
