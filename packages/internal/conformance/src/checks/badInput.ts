import { expect, it } from 'vitest';
import { output, type Subject } from '../subject';
import { asMatrix } from '../tables';

export function checkBadInput(subject: Subject, isLearner: boolean): void {
  const { X, y, query, input, missing, noOptions, shape, build } = subject;
  const fit =
    (inputs: unknown, targets: unknown = y, options?: object) =>
    () =>
      build().fit(inputs, targets, options);
  const last = X[0].length - 1;
  const spoiled = (value: unknown) => X.map((row, i) => (i === 4 ? row.with(last, value as number) : row));
  const where = new RegExp(`row 4, column ${last}`);

  it('refuses unknown options', () => {
    if (!noOptions) refuses(() => build({ lamda: 1 }), /lamda/, TypeError);
    refuses(fit(shape(X), y, { weight: y }), /"weight"/, TypeError);
  });

  it('refuses bad weights', () => {
    const weighted = (weights: unknown) => fit(shape(X), y, { weights });
    for (const bad of [-1, NaN, Infinity])
      refuses(weighted(y.map((_, i) => (i === 4 ? bad : 1))), /weights.*row 4/, RangeError);
    refuses(weighted([1, 2]), /weights/);
    refuses(weighted(y.map(() => 0)), /weights/, RangeError);
  });

  it('refuses what is not a table', () => {
    for (const bad of [undefined, null, 5, 'text', { rows: 2, cols: 2, data: new Float64Array(3) }]) {
      refuses(fit(bad), /X/, TypeError);
    }
    refuses(fit([], []), /no rows/, RangeError);
  });

  if (!input) {
    it('names the place of a bad value in X', () => {
      const fitted = fit(X)();
      for (const use of [fit, (rows: unknown) => () => output(fitted, rows)]) {
        refuses(use(spoiled('seven')), new RegExp(`${where.source}.*seven`), TypeError);
        refuses(use(spoiled(Infinity)), new RegExp(`${where.source}.*Infinity`), RangeError);
        refuses(use(asMatrix(spoiled(-Infinity))), where, RangeError);
        refuses(use(X.with(4, [...X[4], 1])), /row 4/);
        if (missing) use(spoiled(NaN))();
        else refuses(use(spoiled(NaN)), new RegExp(`${where.source}.*NaN`), RangeError);
      }
    });

    it('refuses new rows of another width', () => {
      const fitted = fit(X)();
      const wide = query.map((row) => [...row, 1]);
      refuses(() => output(fitted, wide), new RegExp(`${last + 2}`), RangeError);
      if (isLearner) refuses(() => fitted.predictOne?.(wide[0]), new RegExp(`${last + 2}`), RangeError);
    });
  }

  if (isLearner) {
    it('refuses bad targets', () => {
      refuses(fit(shape(X), y.slice(1)), new RegExp(`${y.length - 1}`), RangeError);
      for (const bad of subject.skipsGaps ? [Infinity] : [NaN, Infinity, null])
        refuses(fit(shape(X), y.with(4, bad as number)), /y.*row 4/);
      refuses(fit(shape(X), y.with(4, 'seven' as never)), /y.*row 4.*seven/, TypeError);
      refuses(fit(shape(X), null), /y/, TypeError);
    });
  }
}

function refuses(task: () => unknown, message: RegExp, Kind?: ErrorConstructor): void {
  expect(task).toThrow(/^[a-z]\w*: /);
  expect(task).toThrow(message);
  if (Kind) expect(task).toThrow(Kind);
}
