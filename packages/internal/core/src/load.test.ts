import { expect, it } from 'vitest';
import { load } from './load';
import { restoreNumbers, saveNumbers } from './save';

it('rebuilds inner models and functions first', () => {
  const loaders = { outerModel: ({ inner, apply }) => apply(inner), innerModel: ({ value }) => value, root: Math.sqrt };
  const saved = {
    kind: 'outerModel',
    version: 1,
    inner: { kind: 'innerModel', version: 1, value: 9 },
    apply: { function: 'root' },
  };
  expect(load(saved, loaders)).toBe(3);
});

it('lists every loader that is missing, and takes none from a prototype', () => {
  const saved = { kind: 'aModel', version: 1, parts: [{ kind: 'bTransform', version: 1 }, { function: 'toString' }] };
  expect(() => load(saved, {})).toThrow('lacks "bTransform", "toString", "aModel"');
});

it('leaves notes in meta unread', () => {
  const saved = { kind: 'aModel', version: 1, meta: { kind: 'survey' } };
  expect(load(saved, { aModel: Object.keys })).toEqual(['kind', 'version']);
});

it('calls no export that is not a loader', () => {
  expect(() => load({ kind: 'ridge', version: 1 }, { ridge: () => 1 })).toThrow(/kind must name a model/);
});

it('refuses endless nesting', () => {
  const saved = { kind: 'aModel', version: 1, inner: {} };
  saved.inner = saved;
  expect(() => load(saved, {})).toThrow(/nested more than 100 deep/);
});

it('takes every double through JSON', () => {
  const values = [-0, 0, Infinity, -Infinity, NaN, 5e-324, 0.1 + 0.2];
  expect([...restoreNumbers('test', 'values', JSON.parse(JSON.stringify(saveNumbers(values))), 7, true)]).toEqual(
    values,
  );
});
