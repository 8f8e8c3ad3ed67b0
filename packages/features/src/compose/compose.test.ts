import { expectClose, flat, friedman } from '@predictors/conformance';
import * as linear from '@predictors/linear';
import { describe, expect, it } from 'vitest';
import * as features from '../index';

const { columns, concat, embed, encode, fourier, impute, load, map, passthrough, pipeline, polynomial } = features;
const { leastSquares, regression } = linear;
const houses = [
  { area: '50', district: 'north', note: 'sunny flat', price: '100' },
  { area: '80', district: 'south', note: 'dark flat', price: '170' },
  { area: '70', district: 'north', note: 'sunny', price: '140' },
  { area: '90', district: 'south', note: null, price: '190' },
];

describe('pipeline', () => {
  it('fits records, and shows its features and model', () => {
    const model = pipeline([encode({ drop: ['note'] }), impute()], leastSquares()).fit(houses, 'price');
    expect(model.names).toEqual(['area', 'district=north', 'district=south']);
    expectClose(model.predictOne({ area: 100, district: 'south' }), 210, 1e-10);
    expect(model.model.predict(model.transform(houses))).toEqual(model.predict(houses));
  });

  it('hides a named target from every step', () => {
    const seen: object[] = [];
    const peek = embed('peek', (house: object) => seen.push(house));
    pipeline([concat([peek, columns(() => true, peek)])], leastSquares()).fit(houses, 'price');
    expect(new Set(seen.flatMap(Object.keys))).toEqual(new Set(['area', 'district', 'note']));
    expect(() => pipeline([columns('price')], leastSquares()).fit(houses, 'price')).toThrow(/no column "price"/);
  });

  it('names the column in a later step’s or the learner’s error', () => {
    const gappy = [{ area: 1 }, { area: null }];
    expect(() => pipeline([encode()], leastSquares()).fit(gappy, [1, 2])).toThrow(/row 1, column 0 \("area"\) is NaN/);
    const model = pipeline([encode(), map('log')], leastSquares()).fit([{ area: 1 }, { area: 2 }], [1, 2]);
    expect(() => model.predictOne({ area: 0 })).toThrow(/column 0 \("area"\) is 0/);
  });

  it('predicts a long table in blocks, with the same bits, and counts rows from its start', () => {
    const [{ X, y }, query] = [friedman(300, 10), friedman(3000, 10, 2).X];
    const steps = [concat([polynomial({ degree: 3 }), features.spline()])];
    const model = pipeline(steps, leastSquares()).fit(
      X,
      y.map((value) => [value, -value]),
    );
    const Z = model.transform(query);
    expect(flat(model.predict(query))).toEqual(flat(model.model.predict(Z)));
    const matrix = { rows: 3000, cols: 10, data: Float64Array.from(query.flat()) };
    expect(flat(model.predict(matrix))).toEqual(flat(model.predict(query)));
    matrix.data[29_993] = NaN;
    expect(() => model.predict(matrix)).toThrow(/row 2999, column 3 is NaN/);
  });

  it('passes an iterative learner’s steps through, as whole models', () => {
    const learner = pipeline([encode({ drop: ['note'] })], regression());
    const last = [...learner.steps(houses, 'price')].at(-1);
    expect(last?.model().predict(houses)).toEqual(learner.fit(houses, 'price').predict(houses));
    expect(pipeline([impute()], leastSquares())).not.toHaveProperty('steps');
  });

  it('keeps names through a pipeline inside another', () => {
    const inner = pipeline([columns('area', map('log'))], leastSquares());
    expect(pipeline([encode()], inner).fit(houses, 'price').model.names).toEqual(['log(area)']);
  });

  it('takes a step written elsewhere, and says if it cannot be saved', () => {
    const transform = (X: number[]) => ({ rows: X.length, cols: 1, data: Float64Array.from(X, Math.abs) });
    const model = pipeline([{ fit: () => ({ transform, names: ['size'] }) } as never], leastSquares()).fit(
      [-1, 2],
      [1, 2],
    );
    expectClose(model.predictOne(-3), 3, 1e-14);
    expect(() => model.toJSON()).toThrow(/no toJSON/);
  });

  it('refuses a step or a learner that was not built', () => {
    expect(() => pipeline([impute as never], leastSquares())).toThrow(/step 0 must be a step/);
    expect(() => pipeline([impute()], leastSquares as never)).toThrow(/learner must be a learner/);
  });
});

describe('columns and concat', () => {
  const names = ['a', 'b=1', 'b=2'];

  it('pick by number, name, category or test', () => {
    const pick = (which: features.Which) =>
      flat(
        columns(which)
          .fit([[0, 0, 0]], undefined, { names })
          .transformOne([1, 2, 3]),
      );
    expect([2, [2, 'a'], 'b', (name: string) => name !== 'b=1'].map(pick)).toEqual([[3], [3, 1], [2, 3], [1, 3]]);
    expect(() => pick('c')).toThrow(/no column "c" among its 3: a, b=1, b=2/);
    expect(() => pick(3)).toThrow(/no column 3/);
    expect(() => pick(() => false)).toThrow(/picks none/);
  });

  it('put features side by side', () => {
    const fitted = concat([passthrough(), columns(1, map('sqrt'))]).fit([[1, 4]]);
    expect([
      fitted.names,
      flat(
        fitted.transform([
          [2, 9],
          [3, 16],
        ]),
      ),
    ]).toEqual([
      ['x0', 'x1', 'sqrt(x1)'],
      [2, 9, 3, 3, 16, 4],
    ]);
  });

  it('give each step on records what it reads', () => {
    const fitted = concat([
      columns('district'),
      columns('area', encode()),
      columns('area', fourier({ period: 200 })),
      columns('note', features.wordCounts({ maxWords: 2 })),
    ]).fit(houses, 'price');
    expect(fitted.names).toEqual([
      'district=north',
      'district=south',
      'area',
      'sin1(area)',
      'cos1(area)',
      'note:flat',
      'note:sunny',
    ]);
    const loaded = load<typeof fitted>(JSON.parse(JSON.stringify(fitted)), features);
    expect(flat(loaded.transformOne(houses[0]))).toEqual([1, 0, 50, 1, 0, 1, 1]);
  });
});

describe('a wrapped model’s other methods', () => {
  const line = linear.linearModel({ coefficients: [2], intercept: 0 });
  const banded = {
    ...line,
    predictInterval: (X) => ({ low: line.predict(X).map((y) => y - 1), high: line.predict(X).map((y) => y + 1) }),
  };
  const learner = { fit: () => banded };

  it('take the pipeline’s input, in blocks', () => {
    const model = pipeline([map('sqrt')], learner).fit([1], [2]);
    const { low, high } = model.predictInterval(new Float64Array(300_000).fill(9).fill(16, -1));
    expect([low.length, low[0], high[0], low.at(-1), high.at(-1)]).toEqual([300_000, 5, 7, 7, 9]);
    expect(model).not.toHaveProperty('predictVariance');
  });

  it('give variances', () => {
    const model = pipeline([columns('area')], linear.gaussianMixture({ components: 1 })).fit(houses, 'price');
    expect(model.predictVariance([{ area: 60 }])).toEqual(model.model.predictVariance([60]));
  });

  it('give intervals in the units of y', () => {
    const { low, high } = features.transformTarget('sqrt', learner).fit([1], [4]).predictInterval([2]);
    expect([...low, ...high]).toEqual([9, 25]);
  });
});

it('says where the learner goes', () => {
  expect(() => pipeline([impute(), leastSquares()]).fit([1, 2], [1, 2])).toThrow('step 1 is a learner');
});

it.each([features.standardize, polynomial, features.spline, features.rbf])(
  '%o takes a column that varies by rounding as constant',
  (step) => {
    const X = [0, 1, 2, 3].map((i) => [i, i % 2 ? 0.3 : 0.1 + 0.2]);
    const { transformOne } = step().fit(X);
    expect(transformOne([1, 0.4])).toEqual(transformOne([1, 0.3]));
  },
);
