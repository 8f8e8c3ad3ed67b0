import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../../../..', import.meta.url));

/** The folders of the published packages, which are also their names within the scope. */
export const PACKAGES = readdirSync(join(ROOT, 'packages')).filter((name) =>
  existsSync(join(ROOT, 'packages', name, 'package.json')),
);

/** Runs a program to its end, and gives what it printed. A failure carries all its output. */
export function run(cwd: string, command: string, ...args: string[]): string {
  try {
    return execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });
  } catch (error) {
    throw new Error(`${(error as Error).message}\n${(error as { stdout?: string }).stdout ?? ''}`);
  }
}

/** An empty project outside the workspace. The caller removes it. */
export function createProject(): string {
  const folder = mkdtempSync(join(tmpdir(), 'predictors-user-'));
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  return folder;
}

/** Packs built packages into a project and installs them there. Gives the tarballs' names. */
export function installPacked(project: string, names: string[]): string[] {
  const folders = names.map((name) => join(ROOT, 'packages', name));
  const packed: { filename: string }[] = JSON.parse(
    run(project, 'npm', 'pack', '--ignore-scripts', '--json', ...folders),
  );
  const tarballs = packed.map(({ filename }) => filename);
  run(project, 'npm', 'install', '--offline', '--no-audit', '--no-fund', ...tarballs);
  return tarballs;
}
