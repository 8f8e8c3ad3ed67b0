// Times one JavaScript contender in a process of its own, so that no other has shaped its compiler or its heap.
import { loadWorkloads, type Measurement, type Prepare, REPEAT_SECONDS } from './workload';

const [suite, index, peerIndex] = process.argv.slice(2);
const { data, ours, peers } = (await loadWorkloads(suite))[Number(index)];
const inputs = data();
const prepare = peerIndex ? (peers[Number(peerIndex)] as { js: Prepare<unknown> }).js : ours;
const task = await prepare(inputs);

async function time(): Promise<[number, unknown]> {
  const start = performance.now();
  let result = task();
  if (result instanceof Promise) result = await result;
  return [performance.now() - start, result];
}

const peakBefore = process.resourceUsage().maxRSS;
const [first, result] = await time();
const measurement: Measurement = {
  milliseconds: first,
  megabytes: (process.resourceUsage().maxRSS - peakBefore) / 1024,
};
for (let runs = 0, spent = 0; first < 3000 && (runs < 2 || spent < REPEAT_SECONDS * 1000); runs++) {
  const [milliseconds] = await time();
  spent += milliseconds;
  measurement.milliseconds = Math.min(measurement.milliseconds, milliseconds);
}
if (inputs.truth instanceof Float64Array) {
  const predicted = result as ArrayLike<number>;
  const squares = inputs.truth.reduce((sum, value, i) => sum + (value - predicted[i]) ** 2, 0);
  measurement.error = Math.sqrt(squares / inputs.truth.length);
}
console.log(JSON.stringify(measurement));
