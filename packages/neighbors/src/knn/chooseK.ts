import { takeMatrixRows } from '@predictors/core';
import type { Examples } from '../examples/examples';
import { sampleRows } from '../examples/sampleRows';
import { createSpace } from '../examples/space';
import type { Search } from '../search/createSearch';
import { type Weighting, weigh } from './knnModel';

/** The k and weighting of least leave-one-out squared error. One search serves all: each k adds a row to a mean. */
export function chooseK({ X, Y, weights }: Examples, search: Search, given?: Weighting) {
  const { cols, data } = Y;
  // Each target counts in its own deviations, or the one in the smallest units would decide.
  const { scales } = createSpace('knn', Y, true, weights);
  const most = Math.min(X.rows - 1, (20 + Math.sqrt(X.rows)) | 0);
  const sample = sampleRows(X.rows, 2000);
  const weightings: Weighting[] = given ? [given] : ['uniform', 'distance'];
  const errors = new Float64Array(most * weightings.length);
  search(takeMatrixRows(X, sample), most + 1, (query, places, distances) => {
    const own = sample[query];
    const nearest = distances[+(places[0] === own)];
    for (let target = 0; target < cols; target++) {
      let at = 0;
      for (const weighting of weightings) {
        for (let i = 0, end = at + most, total = 0, sum = 0; at < end; i++) {
          if (places[i] === own) continue;
          const weight = weigh(weights, weighting, places[i], distances[i], nearest);
          total += weight;
          sum += weight * (data[places[i] * cols + target] - data[own * cols + target]);
          errors[at++] += (weights ? weights[own] : 1) * ((sum / total) * scales[target]) ** 2;
        }
      }
    }
  });
  const best = errors.indexOf(Math.min(...errors));
  return { k: (best % most) + 1 || 1, weighting: weightings[+(best >= most)] };
}
