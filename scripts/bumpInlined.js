// Changesets bumps no package for a change to the code that is inlined into it, so this writes those changesets.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { getPackagesSync } from '@manypkg/get-packages';

const { packages } = getPackagesSync(process.cwd());
const byName = new Map(packages.map((project) => [project.packageJson.name, project]));
const git = (/** @type {string[]} */ ...args) => execFileSync('git', args, { encoding: 'utf8' }).trim();

/** @param {string} name */
function inlinedInto(name) {
  const names = new Set([name]);
  for (const each of names) {
    for (const dependency of Object.keys(byName.get(each)?.packageJson.devDependencies ?? {})) {
      if (byName.has(dependency) && dependency !== '@predictors/conformance') names.add(dependency);
    }
  }
  return packages.filter(({ packageJson }) => packageJson.name !== name && names.has(packageJson.name));
}

for (const { packageJson } of packages.filter((project) => !project.packageJson.private)) {
  const { name, version } = packageJson;
  if (version === '0.0.0') continue;
  // `changeset publish` made this tag. If it has not been fetched, git fails and so does the release.
  const release = `${name}@${version}`;
  const sources = inlinedInto(name).map(({ dir }) => `${dir}/src`);
  if (!git('diff', '--name-only', release, '--', ...sources, ':(exclude)*.test.ts', ':(exclude)*/fixtures/*')) continue;
  const changeset = `---\n'${name}': patch\n---\n\nUpdate the shared code that is built into this package.\n`;
  writeFileSync(`.changeset/inlined-${name.split('/')[1]}.md`, changeset);
}
