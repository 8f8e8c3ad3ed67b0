import { expect, it } from 'vitest';
import { add, identity, matrix, scale, subtract, toRows, transpose, zeros } from '..';
import { flipped, random, SHAPES } from '../testing/matrices';

it('builds matrices from rows, typed rows, lists and sizes', () => {
  const expected = { rows: 2, cols: 1, data: Float64Array.of(1, 2) };
  for (const input of [[[1], [2]], [Int8Array.of(1), Int8Array.of(2)], [1, 2], expected]) {
    expect(matrix(input)).toEqual(expected);
  }
  expect(matrix([])).toEqual(zeros(0));
  expect(toRows(zeros(2, 1))).toEqual([[0], [0]]);
  expect(toRows(identity(2)).flat()).toEqual([1, 0, 0, 1]);
});

it('transposes every shape', () => {
  for (const [m, n] of SHAPES) expect(transpose(random(m, n)).data.join()).toBe(flipped(random(m, n)).data.join());
});

it('adds, subtracts and scales, giving a list for a list', () => {
  expect(toRows(add([[1, 2]], [[10, 20]]))).toEqual([[11, 22]]);
  expect(subtract([1, 2], [10, 20])).toEqual(Float64Array.of(-9, -18));
  expect(scale([1, 2], -3)).toEqual(Float64Array.of(-3, -6));
});

it('refuses bad sizes and factors', () => {
  expect(() => zeros(-1)).toThrow('zeros: rows must be a whole number');
  expect(() => identity(1.5)).toThrow('identity: size must be a whole number');
  expect(() => scale([1], NaN)).toThrow('scale: factor must be a finite number');
  expect(() => add([[1, 2]], [1, 2])).toThrow('add: A is 1 × 2 and B is 2 × 1');
});
