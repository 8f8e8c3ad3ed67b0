import { runtime } from '@predictors/core';
import { expect, it } from 'vitest';
import { expectClose } from '../expectClose';
import { withoutWebAssembly } from '../kernels';
import { output, type Subject } from '../subject';

export function checkRepeatability({ X, y, query, shape, build, run, seeded, tolerance }: Subject): void {
  it('gives the same bits again, whatever was fitted in between', () => {
    const fitter = build();
    const first = fitter.fit(shape(X), y);
    const expected = output(first, shape(query));
    fitter.fit(shape(X.slice(20)), y.slice(0, -20));
    expect(output(fitter.fit(shape(X), y), shape(query))).toEqual(expected);
    expect(output(first, shape(query))).toEqual(expected);
  });

  if (seeded) {
    it('follows its seed', () => {
      const from = (seed: number) => output(build({ seed }).fit(shape(X), y), shape(query));
      expect(from(5)).toEqual(from(5));
      expect(from(5)).not.toEqual(from(6));
    });
  }

  it('agrees between WebAssembly and JavaScript', () => {
    const compiled = run(X, y);
    expect(runtime.compiles).toBe(true);
    expectClose(
      withoutWebAssembly(() => run(X, y)),
      compiled,
      tolerance,
    );
  });
}
