import type { IterativeLearner, Model, Progress, VectorLearner } from '@predictors/selection';
import { PACKAGES } from './packages';
import { recentResults } from './recentResults';
import { isRecipe, type Job, type Recipe } from './recipe';
import type { Scene } from './scene';

const trainings = recentResults<{ steps: Generator<Progress<Model>, void>; reached?: Progress<Model> }>();

/** A network's training goes on from where it was paused, unless an earlier epoch is wanted. */
export function fitModel({ key, train }: Scene, { recipe, epoch }: Job): Model {
  if (epoch === undefined) return build(recipe).fit(train.X, train.y);
  const start = () => ({ steps: (build(recipe) as IterativeLearner).steps(train.X, train.y), reached: undefined });
  const training = trainings([key, recipe], start);
  if (!training.reached || training.reached.step > epoch) Object.assign(training, start());
  while ((training.reached?.step ?? 0) < epoch) training.reached = training.steps.next().value as Progress<Model>;
  return (training.reached as Progress<Model>).model();
}

export function build(recipe: Recipe): VectorLearner {
  return evaluate(recipe) as VectorLearner;
}

function evaluate(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(evaluate);
  if (!isRecipe(value)) return value;
  const exports: Record<string, unknown> = PACKAGES[value.from];
  return (exports[value.name] as (...args: unknown[]) => unknown)(...value.args.map(evaluate));
}
