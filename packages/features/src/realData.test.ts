import { describeShared, expectClose, readSharedCsv } from '@predictors/conformance';
import { leastSquares, ridge, summary, trend } from '@predictors/linear';
import { expect, it } from 'vitest';
import type { Learner, Model, Records } from './index';
import {
  columns,
  concat,
  dropMissing,
  encode,
  fourier,
  impute,
  passthrough,
  pipeline,
  polynomial,
  rbf,
  spline,
  transformTarget,
} from './index';

type Row = Record<string, string>;

/** The error on rows 0, 5, 10, ..., of a model of the rest. */
function testError(learner: Learner<Model<Records>, Records>, rows: Row[], target: string): number {
  const test = rows.filter((_, i) => i % 5 === 0);
  return rmse(
    learner
      .fit(
        rows.filter((_, i) => i % 5),
        target,
      )
      .predict(test),
    test,
    target,
  );
}

function rmse(predicted: Float64Array, rows: Row[], target: string): number {
  return Math.sqrt(rows.reduce((sum, row, i) => sum + (+row[target] - predicted[i]) ** 2, 0) / rows.length);
}

describeShared('the right basis helps on real data', () => {
  it('a trend and the seasons explain the CO₂ at Mauna Loa', () => {
    const rows = dropMissing(readSharedCsv('co2_mauna_loa_monthly.csv')).X;
    const [curve, seasons] = [polynomial({ degree: 3 }), fourier({ period: 365.2425 * 864e5, harmonics: 2 })];
    const alone = testError(trend({ degree: 3, x: 'Date' }), rows, 'CO2');
    expectClose(testError(pipeline([columns('Date', curve)], leastSquares()), rows, 'CO2'), alone, 1e-9);
    const both = testError(pipeline([columns('Date', concat([curve, seasons]))], leastSquares()), rows, 'CO2');
    expect(alone).toBeGreaterThan(2);
    expect(both).toBeLessThan(0.8);
  });

  it('bumps and splines follow the motorcycle crash, and a line does not', () => {
    const rows = readSharedCsv('mcycle.csv');
    const [line, ...curves] = [passthrough(), rbf(), rbf({ centers: 12 }), spline()].map((basis) =>
      testError(pipeline([encode(), basis], ridge()), rows, 'accel'),
    );
    for (const error of curves) expect(error).toBeLessThan(0.6 * line);
  });

  it('[1, x, RBF] reverts to a line far from the data, where bumps alone level off', () => {
    const rows = readSharedCsv('mcycle.csv');
    const far = [200, 300, 400].map((times) => ({ times }));
    const learner = pipeline(
      [encode(), concat([passthrough(), rbf({ sigma: 4 })])],
      ridge({ lambda: 1, unpenalized: [0] }),
    );
    const fitted = learner.fit(rows, 'accel');
    const {
      coefficients: [slope],
      intercept,
    } = fitted.model;
    expectClose(
      fitted.predict(far),
      far.map(({ times }) => intercept + slope * times),
      1e-10,
    );
    // With no penalty on the line, the residuals have none left in them.
    const predicted = fitted.predict(rows);
    const left = leastSquares().fit(
      rows.map(({ times }) => +times),
      rows.map(({ accel }, i) => +accel - predicted[i]),
    );
    expectClose([...left.coefficients, left.intercept], [0, 0], 1e-8);
    expect(Math.abs(slope)).toBeGreaterThan(0.1);
    expect(rmse(predicted, rows, 'accel')).toBeLessThan(23);
    expect(
      new Set(
        pipeline([encode(), rbf({ sigma: 4 })], ridge({ lambda: 1 }))
          .fit(rows, 'accel')
          .predict(far),
      ).size,
    ).toBe(1);
  });

  it('cars need no preparation, and their mileage is nearer linear in its logarithm', () => {
    const rows = dropMissing(readSharedCsv('cars.csv'), 'Miles_per_Gallon', { columns: [] }).X;
    const plain = pipeline([encode(), impute()], leastSquares());
    const model = plain.fit(rows, 'Miles_per_Gallon');
    expect(model.names).toEqual([
      'Cylinders',
      'Displacement',
      'Horsepower',
      'Weight_in_lbs',
      'Acceleration',
      'Year',
      'Origin=Europe',
      'Origin=Japan',
      'Origin=USA',
    ]);
    // The intercept, six numbers, and two origins against the third.
    expect(summary(model, rows, 'Miles_per_Gallon').standardErrors).toHaveLength(9);
    expect(testError(transformTarget('log', plain), rows, 'Miles_per_Gallon')).toBeLessThan(
      testError(plain, rows, 'Miles_per_Gallon'),
    );
  });
});
