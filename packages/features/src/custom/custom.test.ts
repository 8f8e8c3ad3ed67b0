import { flat } from '@predictors/conformance';
import { describe, expect, it } from 'vitest';
import * as features from '../index';

const { embed, load, map, passthrough, pipeline } = features;

describe('map', () => {
  it.each(['log', 'log1p', 'asinh', 'exp', 'sqrt', 'sin', 'cos'] as const)('applies %s', (name) => {
    const fitted = map(name).fit([[1, 2]]);
    expect(fitted.names).toEqual([`${name}(x0)`, `${name}(x1)`]);
    expect(flat(fitted.transformOne([0.5, 3]))).toEqual([Math[name](0.5), Math[name](3)]);
  });

  it('names a value outside the domain, and an unknown function', () => {
    expect(() => map('log').fit([1]).transform([1, 0])).toThrow(/row 1, column 0 is 0, whose log is -Infinity/);
    expect(() => map('random' as never)).toThrow(/one of "log"/);
    expect(() => map('half', 2 as never)).toThrow(/apply must be a function/);
  });

  it('finds the user’s function by name on loading, even under a built-in name', () => {
    const saved = map('log', Math.log10).fit([1]).toJSON();
    expect(() => load(saved, features)).toThrow(/lacks "log"/);
    expect(flat(load<features.Features>(saved, { ...features, log: Math.log10 }).transformOne(100))).toEqual([2]);
  });
});

describe('embed', () => {
  it('reads any input, and gives a number or a list', () => {
    const lengths = embed('length', (word: string) => word.length).fit(['a']);
    expect([lengths.names, flat(lengths.transform(['abc', '']))]).toEqual([['length[0]'], [3, 0]]);
    const ends = embed('ends', (list: number[]) => [list[0], list[2]], { names: ['first', 'third'] }).fit([[1, 2, 3]]);
    expect([ends.names, flat(ends.transformOne([7]))]).toEqual([
      ['first', 'third'],
      [7, NaN],
    ]);
  });

  it('follows other steps, and cannot change a matrix', () => {
    const X = { rows: 1, cols: 2, data: Float64Array.of(2, 1) };
    const sorted = embed('sorted', (row: number[] | Float64Array) => row.sort());
    expect(flat(pipeline([passthrough(), sorted]).fit(X).transform(X))).toEqual([1, 2]);
    expect([flat(sorted.fit(X).transform(X)), flat(X)]).toEqual([
      [1, 2],
      [2, 1],
    ]);
  });

  it('names the row whose features are of another length or not numbers', () => {
    const fitted = embed('same', (list: number[]) => list).fit([[1]]);
    expect(() => fitted.transform([[1], [1, 2]])).toThrow(/row 1.*a list of 2, not a list of 1/);
    expect(() => fitted.transform([[1], [Infinity]])).toThrow(/row 1 has Infinity/);
  });
});
