import { flat } from '@predictors/conformance';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import * as features from '../index';
import { readNumber } from './values';

const { encode, load } = features;
const column = (values: unknown[]) => values.map((a) => ({ a }));
const encoded = (values: unknown[], options?: features.EncodeOptions) =>
  flat(encode(options).fit(column(values)).transform(column(values)));

it('reads numbers, numeric text, booleans, dates and categories', () => {
  const records = [
    { n: 1.5, s: ' -2e3', b: true, d: new Date(5), iso: '1970-01-02', c: 'south' },
    { c: 'north', iso: '1970-01-01T00:00:01', d: new Date(6), b: 'FALSE', s: '.5', n: 2n },
  ];
  const fitted = encode().fit(records);
  expect(fitted.names).toEqual(['n', 's', 'b', 'd', 'iso', 'c=north', 'c=south']);
  expect(flat(fitted.transform(records))).toEqual([1.5, -2000, 1, 5, 864e5, 0, 1, 2, 0.5, 0, 6, 1000, 1, 0]);
});

it('reads Temporal dates, and the text that they are saved as', () => {
  const noon = Temporal.ZonedDateTime.from('2024-03-01T12:00[Asia/Kolkata]');
  const day = noon.toPlainDate();
  const cases = [
    [noon, noon.epochMilliseconds],
    [noon.withCalendar('hebrew'), noon.epochMilliseconds],
    [noon.toInstant(), noon.epochMilliseconds],
    [noon.toPlainDateTime(), Date.UTC(2024, 2, 1, 12)],
    [day.withCalendar('japanese'), Date.UTC(2024, 2, 1)],
    [day.toPlainYearMonth(), Date.UTC(2024, 2)],
    [day.with({ year: -44 }), Date.UTC(-44, 2, 1)],
  ];
  const [dates, times] = [0, 1].map((k) => cases.map((pair) => pair[k]));
  expect(encoded(dates)).toEqual(times);
  expect(encoded(JSON.parse(JSON.stringify(dates)))).toEqual(times);
  expect(encode({ categorical: ['a'] }).fit(column([day])).names).toEqual(['a=2024-03-01']);
  expect(() => encoded([noon.toPlainTime()])).toThrow('not a number, date or category');
});

it('reads numeric text to the same bits as Number does', () => {
  const property = fc.property(fc.stringMatching(/^-?\d{1,12}(\.\d{0,12})?$/), (text) =>
    Object.is(readNumber(text), +text),
  );
  fc.assert(property, { seed: 6, numRuns: 2000 });
  for (const text of ['', '-', '.', '1.2.3', '0x1f', 'Infinity', '1,000', '--1']) expect(readNumber(text)).toBeNaN();
});

it('gives NaN for a missing number and zeros for a missing category', () => {
  expect(encoded([1, null, undefined, '', ' ', NaN])).toEqual([1, NaN, NaN, NaN, NaN, NaN]);
  expect(encoded(['x', null, ''])).toEqual([1, 0, 0]);
  expect(encoded(['1', 'NA', -999], { missing: ['NA', '-999'] })).toEqual([1, NaN, NaN]);
  const fitted = encode().fit([{ a: 1 }, { b: 2, c: 'x' }]);
  expect(flat(fitted.transformOne({ b: 3, other: {} }))).toEqual([NaN, 3, 0]);
});

it('gives zeros for an unseen category, or refuses it', () => {
  expect(
    flat(
      encode()
        .fit(column(['x', 'y']))
        .transformOne({ a: 'z' }),
    ),
  ).toEqual([0, 0]);
  const strict = encode({ unknown: 'error', maxLevels: 1 }).fit(column(['x', 'x', 'y']));
  expect(flat(strict.transformOne({ a: 'y' }))).toEqual([0]);
  expect(() => load<typeof strict>(strict.toJSON(), features).transform(column(['x', 'z']))).toThrow(
    /row 1, column "a" is "z"/,
  );
});

it('names the row of a stray value, in training and after', () => {
  expect(() => encoded(['1', '2', 'n/a', '4'])).toThrow(/row 2, column "a" is "n\/a", not a number/);
  expect(() => encoded(['2024-01-01', '2024-02-30', '2024-03-01'])).toThrow(/row 1.*not an ISO date/);
  expect(() => encoded([1, Infinity])).toThrow(/row 1.*finite/);
  expect(() => encoded([1, { nested: 1 }])).toThrow(/row 1.*flatten/);
  expect(() =>
    encode()
      .fit(column([1]))
      .transform(column([1, 'many'])),
  ).toThrow(/row 1.*"many"/);
});

it('obeys declared types, and checks their names', () => {
  expect(encode({ categorical: ['a'] }).fit(column([10, '2', 2])).names).toEqual(['a=2', 'a=10']);
  expect(encode().fit(column(['02134', '90210'])).names).toEqual(['a=02134', 'a=90210']);
  expect(encoded(['02', '90'], { numeric: ['a'] })).toEqual([2, 90]);
  expect(encoded([5, '1970-01-02'], { dates: ['a'] })).toEqual([5, 864e5]);
  expect(encode({ drop: ['a'] }).fit([{ a: {}, b: 1 }]).names).toEqual(['b']);
  expect(() => encoded([1], { numeric: ['b'] })).toThrow(/no column "b"/);
  expect(() => encode({ numeric: ['a'], drop: ['a'] })).toThrow(/both/);
});

it('leaves identifiers out, and caps the levels of a large category', () => {
  const records = Array.from({ length: 20_000 }, (_, i) => ({ id: `u${i}`, pair: `p${i >> 1}`, shop: `s${i % 2000}` }));
  const { schema, names } = encode().fit(records);
  expect(schema.map(({ type }) => type)).toEqual(['identifier', 'identifier', 'category']);
  expect(names).toHaveLength(500);
  expect(() => encoded(records.map(({ id }) => id))).toThrow(/no usable column.*identifier/);
});

it('takes __proto__ and constructor as names like any other', () => {
  const records = JSON.parse('[{"__proto__":"__proto__","constructor":1,"y":1},{"__proto__":"toString","y":2}]');
  const fitted = load<features.EncodeTransform>(
    JSON.parse(JSON.stringify(features.pipeline([encode()]).fit(records, 'y'))),
    features,
  );
  expect(fitted.names).toEqual(['__proto__=__proto__', '__proto__=toString', 'constructor']);
  expect(flat(fitted.transform([...records, {}]))).toEqual([1, 0, 1, 0, 1, NaN, 0, 0, NaN]);
});

it('learns nothing from rows of weight 0', () => {
  expect(encode().fit([{ a: 'x' }, { a: 'y', b: {} }], undefined, { weights: [1, 0] }).names).toEqual(['a=x']);
});

it('does not take numbers for names because they are formatted or mostly NA', () => {
  const fit = (write: (i: number) => string, options = {}) =>
    encode(options).fit(Array.from({ length: 60 }, (_, i) => ({ a: write(i), b: i }))).names;
  for (const write of [(i) => `$${i}.50`, (i) => `${i},000`, (i) => `${i} %`, (i) => `${i},5 €`]) {
    expect(() => fit(write)).toThrow(/row 0, column "a" .* not a plain number/);
  }
  const sparse = (i: number) => (i % 20 ? 'NA' : `${i}`);
  expect(() => fit(sparse)).toThrow('is "NA", not a number');
  expect(fit(sparse, { missing: ['NA'] })).toEqual(['a', 'b']);
  expect(fit((i) => `${i % 2}0%`)).toEqual(['a=00%', 'a=10%', 'b']);
});
