import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './packages';

const RESOLUTIONS = {
  node16: { module: 'node16', moduleResolution: 'node16' },
  bundler: { module: 'esnext', moduleResolution: 'bundler' },
};

/** What a strict compiler says of some files of a project, and of the declarations that they import. */
export function typeErrors(project: string, files: string[], resolution: keyof typeof RESOLUTIONS, extra = {}): string {
  const compilerOptions = { strict: true, noEmit: true, types: [], ...RESOLUTIONS[resolution], ...extra };
  // Under another name than tsconfig.json, so that bundlers run in the project do not pick it up.
  writeFileSync(join(project, 'types.json'), JSON.stringify({ compilerOptions, files }));
  const { status, stdout, stderr } = spawnSync(join(ROOT, 'node_modules/.bin/tsc'), ['-p', 'types.json'], {
    cwd: project,
    encoding: 'utf8',
  });
  return status === 0 ? '' : `tsc failed: ${stdout}${stderr}`;
}
