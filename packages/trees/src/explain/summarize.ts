import type { Tree } from '../model/tree';

/** Each node's weight, the share of it that goes left, and its leaves' weighted mean of `outputs` values. */
export function summarize({ splits, links, values, weights: leafWeights }: Tree, outputs: number) {
  const width = values.length / leafWeights.length;
  const weights = new Float64Array(splits.length);
  const shares = new Float64Array(splits.length);
  const means = new Float64Array(splits.length * outputs);
  for (let node = splits.length; node--;) {
    const link = links[node];
    weights[node] = splits[node] ? weights[node + 1] + weights[link] : leafWeights[link];
    shares[node] = splits[node] && weights[node] ? weights[node + 1] / weights[node] : 0.5;
    for (let t = 0; t < outputs; t++) {
      means[node * outputs + t] = splits[node]
        ? shares[node] * means[(node + 1) * outputs + t] + (1 - shares[node]) * means[link * outputs + t]
        : values[link * width + t];
    }
  }
  return { weights, shares, means };
}

/** How many targets each of a model's trees predicts. */
export const outputsOfTree = ({ kind, targets }: { kind: string; targets: number }): number =>
  kind === 'boostingModel' ? 1 : targets || 1;
