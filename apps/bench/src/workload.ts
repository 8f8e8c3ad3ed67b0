export interface Matrix {
  rows: number;
  cols: number;
  data: Float64Array;
}

/** Named inputs. Python and R get each under its name; `truth` is what results are scored against. */
export type Inputs = Record<string, Matrix | Float64Array>;

/** Does the untimed preparation, such as importing and converting, and gives back the task to time. */
export type Prepare<Data> = (data: Data) => (() => unknown) | Promise<() => unknown>;

export type Peer<Data> = {
  name: string;
  /** The ratio of the peer's time over ours to reach. */
  target?: number;
} & (
  | { js: Prepare<Data> }
  // Code that defines `run`, a function of no arguments. Only that function is timed.
  | { python: string }
  | { r: string }
);

export interface Workload<Data extends Inputs = Inputs> {
  name: string;
  data: () => Data;
  ours: Prepare<Data>;
  peers: Peer<Data>[];
}

export function workload<Data extends Inputs>(definition: Workload<Data>): Workload {
  return definition as unknown as Workload;
}

export async function loadWorkloads(suite: string): Promise<Workload[]> {
  return (await import(`./workloads/${suite}.ts`)).workloads;
}

/** Every contender repeats its task for about this long after the first run, and reports its best time. */
export const REPEAT_SECONDS = 0.7;

export interface Measurement {
  milliseconds: number;
  /** The first run in a new process, compiling included. */
  first?: number;
  /** Root mean square distance from `truth`. */
  error?: number | null;
  /** How far the first run raised the process's peak memory. */
  megabytes?: number;
}
