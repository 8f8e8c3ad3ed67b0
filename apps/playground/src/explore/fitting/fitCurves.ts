import { type Model, rmse } from '@predictors/selection';
import { fitModel } from './fitModel';
import { recentResults } from './recentResults';
import type { Job } from './recipe';
import { gridOver, type Scene } from './scene';

/** Root mean square errors. */
export interface Errors {
  readonly training?: number;
  readonly validation?: number;
}

export interface Fit extends Errors {
  /** The predictions on the scene's grid. */
  readonly values?: Float64Array;
  readonly milliseconds?: number;
  /** Why there is no fit. */
  readonly problem?: string;
}

const fits = recentResults<Fit>();

/** Only the jobs that have changed are fitted again. */
export function fitCurves(scene: Scene, jobs: readonly Job[]): Fit[] {
  return jobs.map((job) => fits([scene.key, job], () => fitCurve(scene, job)));
}

function fitCurve(scene: Scene, job: Job): Fit {
  try {
    const start = performance.now();
    const model = fitModel(scene, job);
    const values = model.predict(gridOver(scene.ranges));
    return { values, ...errorsOf(model, scene), milliseconds: performance.now() - start };
  } catch (error) {
    return { problem: (error as Error).message };
  }
}

export function errorsOf(model: Model, { train, validation }: Scene): Errors {
  const [training, held] = [train, validation].map(({ X, y }) => (y.length ? rmse(y, model.predict(X)) : undefined));
  return { training, validation: held };
}
