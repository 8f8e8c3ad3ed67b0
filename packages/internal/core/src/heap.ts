import { fail } from './errors';

/** Memory that kernels work in. Addresses count bytes, so the double at `address` is `f64[address / 8]`. */
export interface Heap {
  readonly f64: Float64Array;
  /** Absent where WebAssembly is. */
  readonly memory: WebAssembly.Memory | undefined;
  readonly linked: Map<object, unknown>;
}

type Addresses<Sizes> = { -readonly [Index in keyof Sizes]: number };

// The compiler folds small constants into load offsets, which is sound only if low addresses are never used.
const FIRST_ADDRESS = 1024;
const SCRATCH_BYTES = 4_194_304;

/** `compiles` turns false once WebAssembly has been refused. */
export const runtime: { compiles: boolean; scratch?: Heap } = { compiles: true };
let scratchTop = FIRST_ADDRESS;

/**
 * Lends zeroed blocks of the given sizes in bytes while `use` runs: from the shared scratch memory where
 * they fit, or else from a memory of their own. Calls may nest. Nothing may keep a view of the heap.
 */
export function withHeap<const Sizes extends readonly number[], Result>(
  caller: string,
  sizes: Sizes,
  use: (heap: Heap, addresses: Addresses<Sizes>) => Result,
): Result {
  const start = scratchTop;
  const addresses = layOut(sizes, start);
  const end = addresses[sizes.length];
  if (end > SCRATCH_BYTES) return use(...createHeap(caller, sizes));
  runtime.scratch ??= allocate(SCRATCH_BYTES);
  runtime.scratch.f64.fill(0, start / 8, end / 8);
  scratchTop = end;
  try {
    return use(runtime.scratch, addresses as Addresses<Sizes>);
  } finally {
    scratchTop = start;
  }
}

/** Zeroed blocks in a memory that lives as long as its heap is held: for a fit that yields between steps. */
export function createHeap<const Sizes extends readonly number[]>(
  caller: string,
  sizes: Sizes,
): [Heap, Addresses<Sizes>] {
  const addresses = layOut(sizes, FIRST_ADDRESS);
  const end = addresses[sizes.length];
  if (!(end < 2 ** 31)) {
    fail(caller, `needs ${(end / 2 ** 30).toFixed(1)} GiB, and the limit is 2; use fewer rows or columns`);
  }
  return [allocate(end), addresses as Addresses<Sizes>];
}

/** Each block's address, aligned for vectors, and then the end. */
function layOut(sizes: readonly number[], start: number): number[] {
  const addresses = [start];
  for (let i = 0; i < sizes.length; i++) addresses.push(addresses[i] + Math.ceil(sizes[i] / 16) * 16);
  return addresses;
}

function allocate(bytes: number): Heap {
  let memory: WebAssembly.Memory | undefined;
  try {
    if (runtime.compiles) memory = new WebAssembly.Memory({ initial: Math.ceil(bytes / 65536) });
  } catch {}
  return { f64: new Float64Array(memory?.buffer ?? new ArrayBuffer(bytes)), memory, linked: new Map() };
}
