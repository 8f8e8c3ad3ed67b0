import { expect, it } from 'vitest';
import { output, type Subject } from '../subject';
import { asMatrix, asOffsetMatrix } from '../tables';

export function checkInputs({ X, y, query, input, columns, shape, build, run }: Subject): void {
  if (!input) {
    it('gives the same bits for every form of input', () => {
      const expected = run(X, y);
      const typedRows = (List: typeof Float32Array | typeof Float64Array) => (rows: number[][]) =>
        rows.map((row) => List.from(row));
      for (const form of [asMatrix, asOffsetMatrix, typedRows(Float64Array), typedRows(Float32Array)]) {
        expect(output(build().fit(form(X), Float64Array.from(y)), form(query))).toEqual(expected);
      }
    });

    it.skipIf((columns ?? 1) > 1)('takes one column as a flat list', () => {
      const [column, at] = [X, query].map((rows) => rows.map(([x]) => x));
      const [columnRows, atRows] = [column, at].map((list) => list.map((x) => [x]));
      const expected = output(build().fit(columnRows, y), atRows);
      expect(output(build().fit(column, y), at)).toEqual(expected);
      const fitted = build().fit(Float64Array.from(column), y);
      expect(output(fitted, Float32Array.from(at))).toEqual(expected);
      if (fitted.predictOne)
        expect([fitted.predictOne(at[0]), fitted.predictOne(atRows[0])]).toEqual([expected[0], expected[0]]);
    });
  }

  it('neither changes nor keeps its inputs', () => {
    const form = (rows: number[][]) => (input ? shape(rows) : asMatrix(rows));
    const given = {
      X: form(X),
      y: Float64Array.from(y),
      weights: Float64Array.from(y, (_, i) => 1 + (i % 3)),
      query: form(query),
    };
    const before = structuredClone(given);
    const fitted = build().fit(given.X, given.y, { weights: given.weights });
    const expected = output(fitted, given.query);
    expect(given).toEqual(before);

    const saved = JSON.stringify(fitted);
    for (const list of [given.y, given.weights, 'data' in given.X ? given.X.data : given.X]) list.fill(0);
    expect(output(fitted, given.query)).toEqual(expected);
    expect(JSON.stringify(fitted)).toBe(saved);
  });

  it('gives a read-only result, whose output is the caller’s to change', () => {
    const fitted = build().fit(shape(X), y);
    expect(Object.isFrozen(fitted)).toBe(true);
    const at = input ? shape(query) : asMatrix(query);
    const expected = output(fitted, at);
    const result = fitted.predict?.(at) ?? fitted.transform?.(at);
    (result && 'data' in result ? result.data : result)?.fill(NaN);
    expect(output(fitted, at)).toEqual(expected);
  });

  it('treats each new row alone, and no rows as none', () => {
    const fitted = build().fit(shape(X), y);
    expect(query.flatMap((row) => output(fitted, shape([row])))).toEqual(output(fitted, shape(query)));
    expect(output(fitted, [])).toEqual([]);
    if (fitted.transform) expect(fitted.names).toHaveLength(fitted.transform(shape(query)).cols);
  });

  if (input === 'records') {
    it('keeps a named target away from the features', () => {
      const labelled = (rows: number[][], price: (i: number) => number) =>
        shape(rows).map((record, i) => ({ ...(record as object), price: price(i) }));
      const fitted = build().fit(
        labelled(X, (i) => y[i]),
        'price',
      );
      expect(output(fitted, shape(query))).toEqual(run(X, y));
      expect(
        output(
          fitted,
          labelled(query, () => 1e6),
        ),
      ).toEqual(run(X, y));
      expect(() => build().fit(shape(X), 'price')).toThrow(/"price"/);
    });
  }
}
