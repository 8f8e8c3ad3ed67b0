import { type Measurement, type Prepare, REPEAT_SECONDS, type Workload } from './workload';

/** Times our task, or a JavaScript peer's. `peakBytes` reads the process's peak memory where that can be known. */
export async function timeTask(
  { data, ours, peers }: Workload,
  peerIndex?: number,
  peakBytes?: () => number,
): Promise<Measurement> {
  const inputs = data();
  const prepare = peerIndex === undefined ? ours : (peers[peerIndex] as { js: Prepare<unknown> }).js;
  const task = await prepare(inputs);

  async function time(): Promise<[number, unknown]> {
    const start = performance.now();
    let result = task();
    if (result instanceof Promise) result = await result;
    return [performance.now() - start, result];
  }

  const peakBefore = peakBytes?.() ?? 0;
  const [first, result] = await time();
  const measurement: Measurement = {
    milliseconds: first,
    first,
    megabytes: peakBytes && (peakBytes() - peakBefore) / 2 ** 20,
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
  return measurement;
}
