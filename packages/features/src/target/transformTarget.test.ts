import { expectClose, flat } from '@predictors/conformance';
import * as linear from '@predictors/linear';
import { expect, it } from 'vitest';
import * as features from '../index';

const { encode, load, passthrough, pipeline, transformTarget } = features;
const { leastSquares } = linear;
const X = [0, 1, 2, 3];

it.each([
  ['log', Math.exp],
  ['log1p', Math.expm1],
  ['sqrt', (z: number) => z * z],
  ['logit', (z: number) => 1 / (1 + Math.exp(-z))],
] as const)('fits a line to the %s of y, and keeps to its range however far out', (name, inverse) => {
  const model = transformTarget(name, leastSquares()).fit(
    X,
    X.map((x) => inverse(1 + x / 2)),
  );
  expectClose([...model.model.coefficients, model.model.intercept, model.predictOne(5)], [0.5, 1, inverse(3.5)], 1e-12);
  expect(model.target).toBe(name);
  const [low, high] = model.predict([-1e6, 1e6]);
  expect(low).toBe(0);
  expect(high).toBeLessThanOrEqual(name === 'logit' ? 1 : Number.MAX_VALUE);
  expect(() => transformTarget(name, leastSquares()).fit(X, [0.5, 0.5, -0.1, 0.5])).toThrow(/y row 2.*it must be/);
});

it('standardises each target', () => {
  const model = transformTarget('standardize', leastSquares()).fit(
    [0, 1],
    [
      [10, 7],
      [30, 7],
    ],
  );
  expectClose(model.model.predict([0, 1]), [-1, 0, 1, 0], 1e-14);
  expectClose(model.predictOne(2), [50, 7], 1e-12);
});

it('passes names on to a pipeline inside', () => {
  const model = transformTarget('log1p', pipeline([passthrough()], leastSquares())).fit(X, X, { names: ['age'] });
  expect(model.model.names).toEqual(['age']);
});

it('answers with the nearest label, of the type given, and saves them', () => {
  const corners = [
    [0, 0],
    [1, 0],
    [0, 1],
  ];
  const model = transformTarget('oneHot', leastSquares()).fit(corners, ['__proto__', 2, true]);
  const loaded = load<typeof model>(JSON.parse(JSON.stringify(model)), { ...features, ...linear });
  expect(loaded.predict(corners)).toEqual(['__proto__', 2, true]);
  expect(loaded.predictOne([0.8, 0.1])).toBe(2);
  expectClose(
    flat(model.model.predictOne([1, 0])),
    model.labels.map((label) => +(label === 2)),
    1e-14,
  );
  expect(() => transformTarget('oneHot', leastSquares()).fit(X, ['a', 'b', '', 'a'])).toThrow(/y row 2/);
});

it('keeps labels that look like numbers as text, inside a pipeline or around it', () => {
  const records = [
    { x: 0, code: '007' },
    { x: 1, code: '7' },
  ];
  const inside = pipeline([encode()], transformTarget('oneHot', leastSquares()));
  const around = transformTarget('oneHot', pipeline([encode()], leastSquares()));
  for (const learner of [inside, around]) expect(learner.fit(records, 'code').predict(records)).toEqual(['007', '7']);
});
