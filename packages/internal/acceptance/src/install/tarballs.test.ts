import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { createProject, installPacked, PACKAGES, ROOT, run } from './packages';
import { PUBLIC_NAMES } from './publicNames';
import { typeErrors } from './typeErrors';

const tool = (name) => join(ROOT, 'packages/internal/acceptance/node_modules/.bin', name);

/** An expression in each package's exports `p` whose value is 6. */
const SIX = {
  linalg: 'p.multiply([[1, 2]], [2, 2])[0]',
  features: "p.polynomial({ degree: 2, basis: 'power' }).fit([2]).transform([2]).data.reduce((a, b) => a + b)",
  linear: 'p.leastSquares().fit([1, 2], [2, 4]).predictOne(3)',
  neighbors: 'p.knn({ k: 2 }).fit([1, 2, 9], [5, 7, 0]).predictOne(1)',
  trees: 'p.tree({ minLeafSize: 1 }).fit([1, 2], [0, 6]).predictOne(2)',
  nn: 'p.mlpModel({ layers: [[[0], [2]]] }).predictOne(3)',
  selection: 'p.mae([1, 2], [7, 8])',
};

let project: string;
let tarballs: string[];
beforeAll(() => {
  project = createProject();
  tarballs = installPacked(project, PACKAGES);
});
afterAll(() => rmSync(project, { recursive: true }));

describe.each(PACKAGES)('the tarball of %s', (name) => {
  const installed = (...path) => join(project, 'node_modules/@predictors', name, ...path);

  it('passes publint and attw', () => {
    const tarball = tarballs[PACKAGES.indexOf(name)];
    expect(run(project, tool('publint'), 'run', '--strict', tarball)).toContain('All good');
    expect(run(project, tool('attw'), '--no-definitely-typed', tarball)).toContain('No problems found');
  });

  it('needs no other package', () => {
    const manifest = JSON.parse(readFileSync(installed('package.json'), 'utf8'));
    expect([manifest.dependencies, manifest.peerDependencies, manifest.sideEffects]).toEqual([
      undefined,
      undefined,
      false,
    ]);
    expect(['README.md', 'LICENSE'].filter((file) => !existsSync(installed(file)))).toEqual([]);
    for (const file of readdirSync(installed('dist'))) {
      expect(ts.preProcessFile(readFileSync(installed('dist', file), 'utf8'), true, true).importedFiles).toEqual([]);
    }
  });

  it.each([
    ['module', `import * as p from '@predictors/${name}'`],
    ['commonjs', `const p = require('@predictors/${name}')`],
  ])('works as a %s, and exports only its public names', (type, line) => {
    const code = `${line}; console.log(JSON.stringify([${SIX[name]}, Object.keys(p)]))`;
    const [value, names] = JSON.parse(run(project, process.execPath, `--input-type=${type}`, '-e', code));
    expect(value).toBeCloseTo(6, 12);
    const expected = [...PUBLIC_NAMES[name].split(/\s+/), ...(name === 'linalg' ? [] : ['load'])];
    expect(names.filter((each) => !/(Model|Transform)$/.test(each)).sort()).toEqual(expected.sort());
  });
});

it.each([
  ['node16', ['mts', 'cts']],
  ['bundler', ['ts']],
] as const)('has types under %s resolution', (resolution, extensions) => {
  const files = PACKAGES.flatMap((name) =>
    extensions.map((extension) => {
      const uses = `export const right: number = ${SIX[name]};\n// @ts-expect-error\nexport const wrong: string = ${SIX[name]};`;
      writeFileSync(join(project, `${name}.${extension}`), `import * as p from '@predictors/${name}';\n${uses}`);
      return `${name}.${extension}`;
    }),
  );
  expect(typeErrors(project, files, resolution)).toBe('');
});
