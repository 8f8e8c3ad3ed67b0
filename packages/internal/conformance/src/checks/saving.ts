import { load } from '@predictors/core';
import { expect, it } from 'vitest';
import { withoutWebAssembly } from '../kernels';
import { type Fitted, output, type Subject } from '../subject';

export function checkSaving(
  { X, y, query, shape, build, oneTarget }: Subject,
  loaders: object,
  isLearner: boolean,
): void {
  const targets = isLearner && !oneTarget ? [y, y.map((value, i) => [value, y[(i + 1) % y.length]])] : [y];

  it('saves as plain JSON, and loads whole with the same bits', () => {
    for (const target of targets) {
      const fitted = build().fit(shape(X), target);
      const saved = JSON.parse(JSON.stringify(fitted));
      expect(fitted.toJSON()).toStrictEqual(saved);
      const loaded = load<Fitted>(saved, loaders);
      expect(loaded.toJSON()).toStrictEqual(saved);
      expect(Object.keys(loaded).sort()).toEqual(Object.keys(fitted).sort());
      expect(output(loaded, shape(query))).toEqual(output(fitted, shape(query)));
      expect(withoutWebAssembly(() => output(load(saved, loaders), shape(query)))).toEqual(
        output(fitted, shape(query)),
      );
    }
  });

  it('refuses a later version, a missing loader and an unknown parameter', () => {
    const saved = build().fit(shape(X), y).toJSON();
    expect(() => load({ ...saved, version: saved.version + 1 }, loaders)).toThrow(/version/);
    expect(() => load(saved, {})).toThrow(saved.kind);
    expect(() => load({ ...saved, surplus: 1 }, loaders)).toThrow(/surplus/);
  });

  it('refuses damaged parameters clearly, or still gives numbers', () => {
    const saved = build().fit(shape(X), y).toJSON();
    for (const key of Object.keys(saved)) {
      for (const damage of [undefined, null, 'text', 'NaN', -1, 2 ** 40, [], [[]], [null], {}, true]) {
        const label = `${key} = ${JSON.stringify(damage)}`;
        let result: number[];
        try {
          result = output(load({ ...saved, [key]: damage }, loaders), shape(query));
        } catch (error) {
          // Ours start with a function's name; the engine's do not.
          expect(String(error), label).toMatch(/^(Type|Range)Error: [a-z]\w*: /);
          continue;
        }
        expect(result, label).not.toContain(NaN);
      }
    }
  });
}
