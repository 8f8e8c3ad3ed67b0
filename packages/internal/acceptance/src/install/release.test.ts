import { appendFileSync, cpSync, existsSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { createProject, PACKAGES, ROOT, run } from './packages';

const copy = createProject();
afterAll(() => rmSync(copy, { recursive: true }));

const git = (...args) => run(copy, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args);
const versionOf = (name) => JSON.parse(readFileSync(join(copy, 'packages', name, 'package.json'), 'utf8')).version;

/** Versions and tags as a release does, and publishes nothing. Gives the packages whose version changed. */
function release() {
  const before = PACKAGES.map(versionOf);
  run(copy, 'npm', 'run', 'release:version');
  git('add', '.');
  git('commit', '--allow-empty', '-m', 'Release');
  for (const name of PACKAGES) git('tag', '-f', `@predictors/${name}@${versionOf(name)}`);
  return PACKAGES.filter((name, k) => versionOf(name) !== before[k]);
}

it('gives each package its own version and changelog, and bumps those that hold changed code', () => {
  const files = run(ROOT, 'git', 'ls-files', '-co', '--exclude-standard').trim().split('\n');
  for (const file of files.filter((file) => existsSync(join(ROOT, file)))) cpSync(join(ROOT, file), join(copy, file));
  symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'));
  git('init', '-b', 'main');
  git('add', '.');
  git('commit', '-m', 'Start');
  for (const name of PACKAGES) git('tag', `@predictors/${name}@${versionOf(name)}`);

  release();
  for (const name of PACKAGES) {
    expect(readFileSync(join(copy, 'packages', name, 'CHANGELOG.md'), 'utf8')).toContain(`## ${versionOf(name)}`);
  }
  const change = (file) => appendFileSync(join(copy, 'packages', file), '// changed\n');
  change('internal/numerics/src/kMeans.test.ts');
  expect(release).toThrow('No unreleased changesets');
  change('internal/numerics/src/studentT.ts');
  const holders = release();
  expect(holders).toContain('linear');
  expect(holders).not.toContain('linalg');
  change('internal/core/src/errors.ts');
  expect(release()).toEqual(PACKAGES);
});
