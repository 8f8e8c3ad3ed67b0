import type { PipelineModel } from '@predictors/features';
import { identity, toRows, transpose } from '@predictors/linalg';
import type { LinearModel } from '@predictors/linear';
import { activations, type MlpModel } from '@predictors/nn';
import type { Model, VectorModel } from '@predictors/selection';
import { type TreeNode, treeNodes } from '@predictors/trees';
import { build, fitModel } from './fitModel';
import { recentResults } from './recentResults';
import type { Job } from './recipe';
import { gridOver, type Scene } from './scene';

export type Family = 'bases' | 'weights' | 'tree' | 'network';

/** A function on a grid of `side` cells along each input. */
export interface Sampled {
  readonly side: number;
  readonly values: number[];
}

export interface Term extends Sampled {
  readonly name: string;
  readonly coefficient: number;
}

export type Inside = { readonly prediction: number } & (
  | { readonly family: 'bases'; readonly intercept: number; readonly terms: Term[] }
  // Each training point's share of the prediction.
  | { readonly family: 'weights'; readonly weights: Float64Array }
  | { readonly family: 'tree'; readonly root: TreeNode }
  // `units` has a list for each layer, from the inputs to the output.
  | { readonly family: 'network'; readonly layers: MlpModel['layers']; readonly units: Sampled[][] }
);

const models = recentResults<Model>();
const smoothers = recentResults<VectorModel>();

export function lookInside(scene: Scene, job: Job, family: Family, query: number[]): Inside {
  const { key, train, ranges } = scene;
  const model = models([key, job], () => fitModel(scene, job));
  const prediction = model.predictOne(query);
  const isCurve = ranges.length === 1;
  switch (family) {
    case 'bases':
      return { family, prediction, ...readTerms(model, scene, isCurve ? 160 : 16) };
    case 'tree':
      return { family, prediction, root: treeNodes(model) };
    case 'network':
      return { family, prediction, ...readUnits(model as MlpModel, scene, isCurve ? 24 : 10) };
    case 'weights': {
      // These predictors are linear in y, so fitted to the identity they predict their own weights.
      const smoother = smoothers([key, job], () => build(job.recipe).fit(train.X, identity(train.y.length)));
      return { family, prediction, weights: smoother.predictOne(query) };
    }
  }
}

function readTerms(model: Model, { ranges }: Scene, side: number) {
  const grid = gridOver(ranges, side);
  const piped = 'transform' in model ? (model as PipelineModel<LinearModel>) : undefined;
  const { coefficients, intercept } = piped?.model ?? (model as LinearModel);
  const terms = toRows(transpose(piped?.transform(grid) ?? grid)).map((values, j) => ({
    name: piped?.names[j] ?? `x${j}`,
    coefficient: coefficients[j],
    side,
    values,
  }));
  return { intercept, terms };
}

function readUnits(model: MlpModel, { ranges }: Scene, side: number) {
  const passes = toRows(gridOver(ranges, side)).map((x) => [x, ...activations(model, x)]);
  const units = passes[0].map((layer, i) =>
    Array.from(layer, (_, unit) => ({ side, values: passes.map((pass) => pass[i][unit]) })),
  );
  return { layers: model.layers, units };
}
