import { meansOf } from '../squares/means';
import { moments, type Problem } from '../squares/moments';

/** The total weight, and the mean and covariance (a lower triangle) of the columns of X and then Y. */
export function spreadOf(caller: string, problem: Problem) {
  const measured = moments(caller, problem, true);
  const { total, scatter } = measured;
  return { total, mean: meansOf(measured), covariance: scatter.map((row) => row.map((x) => x / total)) };
}
