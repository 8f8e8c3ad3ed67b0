import { Script } from 'node:vm';
import { createRandom } from '@predictors/core';
import { expect, it } from 'vitest';
import { loaders, predictionsOf } from './catalogue';
import { readFixtures } from './readFixtures';

const POLLUTER = JSON.parse('{"__proto__":{"polluted":1},"constructor":{"prototype":{"polluted":1}}}');
const REPLACEMENTS = [
  undefined,
  null,
  true,
  0,
  -1,
  0.5,
  3,
  2 ** 31,
  1e15,
  '',
  'NaN',
  '-Infinity',
  '__proto__',
  'constructor',
  [],
  [[]],
  [null],
  {},
  { length: 2 ** 31 },
  { function: 'load' },
  POLLUTER,
];

/** Copies of `node` that each differ in one place, with the place. Of a list, only the ends are changed. */
function* damage(node, random, path = '') {
  for (const value of REPLACEMENTS) yield [`${path} = ${JSON.stringify(value)}`, value];
  if (typeof node === 'string' || Array.isArray(node)) {
    yield [`${path} cut short`, node.slice(0, -1)];
    yield [`${path} halved`, node.slice(0, node.length >> 1)];
    yield [`${path} doubled`, node.concat(node)];
  }
  if (typeof node === 'string' && node.length > 24) {
    for (let k = 0; k < 60; k++) {
      const [at, letter] = [Math.floor(random() * node.length), 'A/8fgw'[k % 6]];
      yield [`${path}[${at}] = ${letter}`, node.slice(0, at) + letter + node.slice(at + 1)];
    }
  }
  if (typeof node !== 'object' || !node) return;
  if (!Array.isArray(node)) yield [`${path} with __proto__`, { ...node, ...POLLUTER }];
  const long = Array.isArray(node) && typeof node[0]?.kind !== 'string';
  for (const key of Object.keys(node).filter((_, k, keys) => !long || !k || k === keys.length - 1)) {
    for (const [place, value] of damage(node[key], random, `${path}.${key}`)) {
      yield [place, Object.assign(Array.isArray(node) ? [...node] : { ...node }, { [key]: value })];
    }
  }
}

/** 'works' or 'refused', or else what is wrong with how a damaged model fares. */
function outcomeOf(saved, query) {
  try {
    const model = loaders.load(JSON.parse(JSON.stringify(saved) ?? 'null'), loaders);
    JSON.stringify(model);
    return predictionsOf(model, query).some((value) => Number.isNaN(value) || value === undefined) ? 'NaN' : 'works';
  } catch (error) {
    return /^(Type|Range)Error: \w+: /.test(String(error)) ? 'refused' : String(error);
  }
}

const guarded = new Script('task()');

it.each(readFixtures())('%s, damaged, gives a model or a clear error', (_, { saved, query }) => {
  const faults = [];
  const counts = { works: 0, refused: 0 };
  let place = '';
  const task = () => {
    for (const [where, damaged] of damage(saved, createRandom(1))) {
      place = where;
      const outcome = outcomeOf(damaged, query);
      if (outcome in counts) counts[outcome]++;
      else faults.push(`${where}: ${outcome}`);
    }
  };
  try {
    // The limit only turns a hang into a failure that names its input.
    guarded.runInNewContext({ task }, { timeout: 100_000 });
  } catch (error) {
    faults.push(`${place}: ${error}`);
  }
  expect(faults).toEqual([]);
  expect(Math.min(counts.works, counts.refused)).toBeGreaterThan(0);
  expect({}.polluted).toBeUndefined();
});
