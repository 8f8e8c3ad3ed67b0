// Installs and builds the workspace, or the projects that a pnpm filter picks, with nothing but Node and npm.
// It is silent unless it fails, so that the command after it owns the output.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);
const { packageManager } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));
const project = process.argv[2];
const filter = project ? `"--filter=${project}"` : '';

/** @param {string} command */
function pnpm(command) {
  const { status, stdout, stderr } = spawnSync(`npx -y --prefer-offline ${packageManager} ${command}`, {
    cwd: root,
    shell: true,
    encoding: 'utf8',
    env: { ...process.env, TURBO_TELEMETRY_DISABLED: '1' },
  });
  if (status === 0) return;
  process.stderr.write(`${stdout}${stderr}Set-up failed at: pnpm ${command}\n`);
  process.exit(1);
}

if (process.stderr.isTTY) process.stderr.write('Installing and building…\r');
// The root's `prepare` script, which builds an install from git, would start this one again.
pnpm(
  `install --frozen-lockfile --ignore-scripts --config.confirm-modules-purge=false ${filter} ${project ? '--filter=predictors' : ''}`,
);
pnpm(`exec turbo run build --output-logs=errors-only ${filter}`);
if (process.stderr.isTTY) process.stderr.clearLine(0);
