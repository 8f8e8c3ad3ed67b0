import { type Space, squaredDistance } from '../examples/space';

/**
 * Rows as 16-bit integers, in the layout that the `screen` kernel reads. A code is a scaled coordinate times `zoom`.
 * Codes wrap around instead of covering the data's range. Wrapping can only shorten a distance, so no neighbour is
 * lost to it, and the resolution can suit the distances between near rows, whatever offsets and outliers there are.
 */
export function encodeRows(space: Space): [codes: Int16Array, zoom: number] {
  const { rows, cols, data, scales } = space;
  const width = cols + (cols & 1);
  const steps: number[] = [];
  for (let i = 1; i < rows; i += 1 + (rows >> 7)) {
    const step = squaredDistance(space, i - 1, data, i * cols);
    if (step) steps.push(step);
  }
  const zoom = 2048 / Math.sqrt(steps.sort((a, b) => a - b)[steps.length >> 1] ?? 1);
  const codes = new Int16Array(((rows + 15) & ~15) * width);
  for (let i = 0; i < rows; i++) {
    const at = (i & ~15) * width + (i & 15) * 2;
    for (let j = 0; j < cols; j++) codes[at + (j >> 1) * 32 + (j & 1)] = data[i * cols + j] * scales[j] * zoom;
  }
  return [codes, zoom];
}
