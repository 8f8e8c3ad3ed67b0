import { selectByPenalty } from '@predictors/selection';
import { type Errors, errorsOf } from './fitCurves';
import { build, fitModel } from './fitModel';
import type { Job } from './recipe';
import type { Scene } from './scene';

/** The errors of each job. One that cannot be fitted leaves a gap. */
export function sweep(scene: Scene, jobs: readonly Job[]): Errors[] {
  return jobs.map((job) => {
    try {
      return errorsOf(fitModel(scene, job), scene);
    } catch {
      return {};
    }
  });
}

/** ½Σr² + p for each degree p, where `jobs[p]` is the polynomial of that degree. */
export function penalize({ train }: Scene, jobs: readonly Job[]) {
  const make = (degree: number) => build(jobs[degree].recipe);
  const { scores, best } = selectByPenalty([...jobs.keys()], make, train.X, train.y, { penalty: 'degree' });
  return { scores, best };
}
