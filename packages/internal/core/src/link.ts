import { type Heap, runtime } from './heap';
import { bind } from './lanes/memory';

/** What the build generates from a file in `src/kernels`. */
export interface Kernel<Functions> {
  /** WebAssembly, one character a masked byte, in order of preference: with fused multiply-add first, if it uses any. */
  readonly binaries: readonly string[];
  /** The same source as JavaScript. */
  readonly script: Functions;
  module?: WebAssembly.Module;
}

/** A kernel's functions, working in `heap`: compiled where that is allowed, and as JavaScript elsewhere. */
export function link<Functions extends object>(heap: Heap, kernel: Kernel<Functions>): Functions {
  let functions = heap.linked.get(kernel);
  if (!functions) {
    functions = instantiate(heap, kernel) ?? interpret(heap, kernel.script);
    heap.linked.set(kernel, functions);
  }
  return functions as Functions;
}

function instantiate({ memory }: Heap, kernel: Kernel<object>): object | undefined {
  if (!memory || !runtime.compiles) return undefined;
  for (const binary of kernel.binaries) {
    try {
      kernel.module ??= new WebAssembly.Module(Uint8Array.from(binary, (byte) => byte.charCodeAt(0) ^ 69));
      return new WebAssembly.Instance(kernel.module, { env: { memory } }).exports;
    } catch {}
  }
  runtime.compiles = false;
  return undefined;
}

function interpret({ f64 }: Heap, script: object): object {
  const functions: Record<string, unknown> = {};
  for (const [name, run] of Object.entries(script)) {
    // Bound at each call, since another fit may have run in between.
    functions[name] = (...values: number[]) => {
      bind(f64);
      return run(...values);
    };
  }
  return functions;
}
