import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { createProject, run } from '../install/packages';
import type { Specimen } from '../models/catalogue';
import { chromium, runInBrowser } from './browser';
import type { Report } from './scenario';

export interface Runtime {
  readonly name: string;
  readonly allowsWebAssembly: boolean;
  readonly run: (specimens: Specimen[]) => Report | Promise<Report>;
}

function bundle(specimens: Specimen[], ending: string): string {
  const contents = `import { scenario } from './scenario';
    const report = () => scenario(JSON.parse(${JSON.stringify(JSON.stringify(specimens))}));
    ${ending}`;
  const resolveDir = fileURLToPath(new URL('.', import.meta.url));
  // With no tsconfig, the packages resolve to their builds and not to their sources.
  return buildSync({ stdin: { contents, resolveDir }, bundle: true, format: 'esm', write: false, tsconfigRaw: {} })
    .outputFiles[0].text;
}

const PRINT = 'console.log(JSON.stringify(report()))';

function program(
  name: string,
  command: () => string[],
  allowsWebAssembly = true,
  ending = PRINT,
  files: Record<string, string> = {},
): Runtime {
  return {
    name,
    allowsWebAssembly,
    run(specimens) {
      const project = createProject();
      try {
        for (const [file, text] of Object.entries({ ...files, 'main.js': bundle(specimens, ending) }))
          writeFileSync(join(project, file), text);
        const [executable, ...args] = command();
        return JSON.parse(run(project, executable, ...args).match(/^\{.*/m)?.[0] as string);
      } finally {
        rmSync(project, { recursive: true });
      }
    },
  };
}

function browser(name: string, executable: string, contentSecurityPolicy?: string): Runtime {
  return {
    name,
    allowsWebAssembly: !contentSecurityPolicy,
    run: (specimens) =>
      runInBrowser(executable, {
        files: { 'main.js': bundle(specimens, 'export default report()') },
        contentSecurityPolicy,
      }) as Promise<Report>,
  };
}

const WORKERD_CONFIG = `using Workerd = import "/workerd/workerd.capnp";
const config :Workerd.Config = (services = [
  (name = "main", worker = (modules = [(name = "main.js", esModule = embed "main.js")], compatibilityDate = "2026-01-01")),
]);`;

export const NODE: Runtime[] = [
  program(`Node ${process.versions.node}`, () => [process.execPath, 'main.js']),
  program(
    'Node without WebAssembly',
    () => [process.execPath, 'main.js'],
    false,
    `delete globalThis.WebAssembly; ${PRINT}`,
  ),
];

export const CHROMIUM: Runtime[] = [
  browser('Chromium', chromium ?? 'chromium'),
  browser('Chromium, strict policy', chromium ?? 'chromium', "default-src 'self'"),
];

/** These are fetched when they are first used, as each is some 100 MB. */
export const OTHERS: Runtime[] = [
  browser('Firefox', process.env.FIREFOX ?? 'firefox-esr'),
  program('Bun', () => ['npx', '-y', 'bun@1', 'main.js']),
  program('Deno', () => ['npx', '-y', 'deno@2', 'run', 'main.js']),
  program(
    'workerd',
    () => ['npx', '-y', 'workerd@1', 'test', 'config.capnp'],
    false,
    `export default { test() { ${PRINT} } }`,
    { 'config.capnp': WORKERD_CONFIG },
  ),
];
