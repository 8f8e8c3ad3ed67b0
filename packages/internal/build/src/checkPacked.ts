// Packs each published package and checks the tarball that users would get.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';

const packages = fileURLToPath(new URL('../../..', import.meta.url));
const tools = fileURLToPath(new URL('../node_modules/.bin', import.meta.url));
const run = (command: string, args: string[], cwd: string) => execFileSync(command, args, { cwd, encoding: 'utf8' });

for (const name of readdirSync(packages).filter((folder) => existsSync(join(packages, folder, 'package.json')))) {
  const scratch = mkdtempSync(join(tmpdir(), 'predictors-packed-'));
  try {
    const packed = run(
      'npm',
      ['pack', '--ignore-scripts', '--json', '--pack-destination', scratch],
      join(packages, name),
    );
    const tarball = JSON.parse(packed)[0].filename;
    run(join(tools, 'publint'), ['run', '--strict', tarball], scratch);
    run(join(tools, 'attw'), ['--no-definitely-typed', tarball], scratch);
    run('tar', ['-xzf', tarball], scratch);
    checkSelfContained(name, join(scratch, 'package'));
    console.log(`packed @predictors/${name}: ok`);
  } catch (error) {
    console.error(`packed @predictors/${name}: ${error}\n${(error as { stdout?: string }).stdout ?? ''}`);
    process.exitCode = 1;
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

function checkSelfContained(name: string, folder: string): void {
  const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  if (manifest.dependencies || manifest.peerDependencies) throw new Error(`${name} declares dependencies`);
  if (manifest.sideEffects !== false) throw new Error(`${name} does not declare sideEffects: false`);
  for (const file of ['README.md', 'LICENSE']) {
    if (!existsSync(join(folder, file))) throw new Error(`${name} ships no ${file}`);
  }
  for (const file of readdirSync(join(folder, 'dist'))) {
    const [leftover] = ts.preProcessFile(readFileSync(join(folder, 'dist', file), 'utf8'), true, true).importedFiles;
    if (leftover) throw new Error(`dist/${file} still imports ${leftover.fileName}`);
  }
}
