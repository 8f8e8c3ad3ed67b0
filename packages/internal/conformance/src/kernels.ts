import { runtime } from '@predictors/core';
import { expect, it } from 'vitest';

/** Runs `task` on the JavaScript form of every kernel. */
export function withoutWebAssembly<Result>(task: () => Result): Result {
  const before = { ...runtime };
  Object.assign(runtime, { compiles: false, scratch: undefined });
  try {
    return task();
  } finally {
    Object.assign(runtime, { scratch: undefined }, before);
  }
}

/** Declares a test twice, once for each form of the kernels. */
export function bothWays(name: string, test: () => void): void {
  it(`${name} (WebAssembly)`, () => {
    test();
    expect(runtime.compiles, 'a kernel failed to compile and fell back to JavaScript').toBe(true);
  });
  it(`${name} (JavaScript)`, () => withoutWebAssembly(test));
}
