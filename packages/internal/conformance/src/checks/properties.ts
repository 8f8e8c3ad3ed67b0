import { load } from '@predictors/core';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { output, type Subject } from '../subject';
import { sampleTable } from '../tables';

export function checkProperties({ columns, shape, build, target = (y) => y }: Subject, loaders: object): void {
  const column = fc.record({
    scale: fc.constantFrom(1, 1e-6, 1e6, 0),
    offset: fc.constantFrom(0, 1, 1.7e12),
    levels: fc.constantFrom(2, 5, 4096),
  });
  const tables = fc.record({
    rows: fc.integer({ min: 1, max: 50 }),
    styles: fc.array(column, { minLength: columns ?? 1, maxLength: columns ?? 4 }),
    constantY: fc.constantFrom(false, false, false, true),
    seed: fc.nat(),
  });

  it('gives finite, saveable results or a clear refusal on tiny, tied, constant and badly scaled tables', () => {
    let fits = 0;
    const property = fc.property(tables, ({ rows, styles, constantY, seed }) => {
      const sample = sampleTable(rows, styles.length, seed);
      const X = shape(
        sample.X.map((row) =>
          styles.map(({ scale, offset, levels }, j) => offset + (scale * Math.ceil(row[j] * levels)) / levels),
        ),
      );
      let fitted: ReturnType<ReturnType<typeof build>['fit']>;
      try {
        fitted = build().fit(
          X,
          sample.y.map((value) => target(constantY ? 7 : value)),
        );
      } catch (error) {
        return void expect(String(error)).toMatch(/^RangeError: [a-z]\w*: /);
      }
      fits++;
      const result = output(fitted, X);
      expect(result.every(Number.isFinite)).toBe(true);
      expect(output(load(JSON.parse(JSON.stringify(fitted)), loaders), X)).toEqual(result);
    });
    fc.assert(property, { seed: 20270104, numRuns: 40 });
    expect(fits, 'tables fitted of 40').toBeGreaterThanOrEqual(15);
  });
}
