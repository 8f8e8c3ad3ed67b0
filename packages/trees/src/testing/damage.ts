import * as fc from 'fast-check';
import { expect } from 'vitest';
import * as trees from '../index';
import { contributions, describeTree, importances, load } from '../index';

const ODD: unknown[] = [
  null,
  undefined,
  -1,
  -2,
  0,
  1,
  3,
  0.5,
  2 ** 31,
  2 ** 40,
  1e308,
  '',
  'text',
  '-1',
  '1e9',
  'AAAA',
  [],
  [[]],
  {},
  true,
  { toString: 0 },
];

/** Copies of parsed JSON with up to three values replaced, each found by a random walk from the top. */
export function damaged(whole: unknown): fc.Arbitrary<unknown> {
  const edit = fc.tuple(
    fc.array(fc.noBias(fc.nat(9999)), { minLength: 1, maxLength: 12, size: 'max' }),
    fc.constantFrom(...ODD),
  );
  const replace = (node: unknown, [turn, ...rest]: number[], value: unknown): unknown => {
    const keys = typeof node === 'object' && node ? Object.keys(node) : [];
    if (turn === undefined || !keys.length) return value;
    // Larger parts are entered more often, so that most edits land among the trees.
    const parts = node as Record<string, unknown>;
    const weighted = keys.flatMap((key) => Array(/tree|child|learner|booster|model$/.test(key) ? 4 : 1).fill(key));
    const key = weighted[turn % weighted.length];
    return Object.assign(Array.isArray(node) ? [...node] : { ...parts }, { [key]: replace(parts[key], rest, value) });
  };
  return fc
    .array(edit, { minLength: 1, maxLength: 3 })
    .map((edits) => edits.reduce<unknown>((node, [path, value]) => replace(node, path, value), whole));
}

/** Each input must be refused in our words, or give a model that predicts, saves and explains. Both must happen. */
export function expectModelsOrRefusals<Input>(
  inputs: fc.Arbitrary<Input>,
  read: (input: Input) => object,
  X: number[][],
  numRuns = 150,
): void {
  const outcomes = new Set<string>();
  const attempt = <Result>(task: () => Result): Result | undefined => {
    try {
      return task();
    } catch (error) {
      expect(String(error)).toMatch(/^(Type|Range)Error: [a-z]\w*: /);
      return undefined;
    }
  };
  const property = fc.property(inputs, (input) => {
    const model = attempt(() => read(input)) as trees.Model | undefined;
    const predicted = model && attempt(() => model.predict(X));
    outcomes.add(predicted ? 'model' : 'refusal');
    if (!predicted) return;
    expect(JSON.stringify(predicted, (_, x) => (Number.isNaN(x) ? 'NaN' : x))).not.toContain('NaN');
    expect(load(JSON.parse(JSON.stringify(model)), trees).predict(X)).toEqual(predicted);
    for (const explain of [describeTree, importances, () => contributions(model, X)]) attempt(() => explain(model));
  });
  fc.assert(property, { seed: 3, numRuns });
  expect(outcomes.size).toBe(2);
}
