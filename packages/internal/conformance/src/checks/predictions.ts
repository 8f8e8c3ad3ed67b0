import type { Matrix } from '@predictors/core';
import { expect, it } from 'vitest';
import { expectClose, flat } from '../expectClose';
import { output, type Subject } from '../subject';
import { asMatrix } from '../tables';

export function checkPredictions({ X, y, query, shape, build, run, oneTarget, tolerance }: Subject): void {
  it('learns: it is closer to y than the mean is', () => {
    const mean = y.reduce((sum, value) => sum + value) / y.length;
    const error = (predicted: number[]) => predicted.reduce((sum, value, i) => sum + (value - y[i]) ** 2, 0);
    expect(error(output(build().fit(shape(X), y), shape(X)))).toBeLessThan(error(y.map(() => mean)));
  });

  it('predicts a list for a list, and one row with the same bits', () => {
    const model = build().fit(shape(X), y);
    expect(model.predict?.(shape(query))).toBeInstanceOf(Float64Array);
    expect(shape(query).map((row) => model.predictOne?.(row))).toEqual(output(model, shape(query)));
  });

  it(oneTarget ? 'refuses several targets' : 'fits several targets', () => {
    const Y = y.map((value, i) => [value, y[(i + 1) % y.length]]);
    if (oneTarget) return expect(() => run(X, Y)).toThrow(/one target/);
    const model = build().fit(shape(X), Y);
    const predicted = model.predict?.(shape(query)) as Matrix;
    expect([predicted.rows, predicted.cols]).toEqual([query.length, 2]);
    expect(run(X, asMatrix(Y))).toEqual(flat(predicted));
    const rows = shape(query).map((row) => model.predictOne?.(row) as Float64Array);
    expect(rows[0]).toBeInstanceOf(Float64Array);
    expect(flat(rows)).toEqual(flat(predicted));

    const single = build()
      .fit(
        shape(X),
        y.map((value) => [value]),
      )
      .predict?.(shape(query)) as Matrix;
    expect(single.cols).toBe(1);
    expectClose(single, run(X, y), tolerance);
  });

  if (build().steps) {
    it('ends its steps at the model that fit gives, even with other fits in between', () => {
      const reported: number[] = [];
      const expected = run(X, y, { onProgress: ({ step }: { step: number }) => reported.push(step) });
      const seen: number[] = [];
      let latest: number[] = [];
      for (const { step, steps, loss, model } of build().steps?.(shape(X), y) ?? []) {
        expect(step).toBeGreaterThan(seen.at(-1) ?? 0);
        expect(step).toBeLessThanOrEqual(steps);
        expect(loss).not.toBeNaN();
        if (seen.push(step) === 1) run(X.slice(20), y.slice(20));
        latest = output(model(), shape(query));
      }
      expect(seen).toEqual(reported);
      expect(latest).toEqual(expected);
    });
  }
}
