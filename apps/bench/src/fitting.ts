import type { friedman } from './data';
import type { Matrix } from './workload';

export type Data = ReturnType<typeof friedman>;
export type Fitter = { fit: (X: Matrix, y: Float64Array) => { predict: (X: Matrix) => Float64Array } };

/** The commonest task: fit the rows, and then predict the unseen ones. */
export const fitAndPredict =
  (learner: Fitter) =>
  ({ X, y, query }: Data) =>
  () =>
    learner.fit(X, y).predict(query);
