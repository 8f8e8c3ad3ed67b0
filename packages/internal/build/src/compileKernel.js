// JavaScript, because a TypeScript loader spends seconds rewriting the compiler on every run.
import { existsSync, readFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import asc from 'assemblyscript/asc';

const packages = fileURLToPath(new URL('../../..', import.meta.url));

const SOURCES = {
  '@predictors/core/lanes': 'internal/core/src/lanes/simd',
  '@predictors/numerics': 'internal/numerics/src',
  '@predictors/linalg': 'linalg/src',
};

const FLAGS = [
  ...['--optimizeLevel', '3', '--shrinkLevel', '0', '--noAssert', '--runtime', 'stub', '--use', 'abort='],
  ...['--importMemory', '--noExportMemory', '--enable', 'simd'],
];

/**
 * A kernel's WebAssembly: with fused multiply-add first where it uses `mulAdd`, and then without.
 * @param {string} file
 */
export async function compileKernel(file) {
  const fused = await compile(file, ['--enable', 'relaxed-simd']);
  return fused.text.includes('relaxed_madd') ? [fused.binary, (await compile(file, [])).binary] : [fused.binary];
}

/**
 * @param {string} file
 * @param {string[]} flags
 */
async function compile(file, flags) {
  /** @type {Record<string, Uint8Array | string>} */
  const written = {};
  const { error, stderr } = await asc.main(
    [relative(packages, file), '--outFile', 'binary', '--textFile', 'text', ...FLAGS, ...flags],
    {
      readFile: readSource,
      writeFile: (name, contents) => {
        written[name] = contents;
      },
      listFiles: () => [],
    },
  );
  if (error) throw new Error(`${file} does not compile:\n${stderr}`);
  const text = String(written.text);
  if (/^\s*\(data /m.test(text)) {
    throw new Error(`${file} has a data section, which would overwrite the heap; use no arrays, strings or Math`);
  }
  if (/\bi(32|64)\.div_/.test(text)) {
    throw new Error(`${file} divides integers, which truncates in WebAssembly and not in JavaScript`);
  }
  return { binary: Buffer.from(written.binary), text };
}

/** @param {string} name */
function readSource(name) {
  const path = resolve(packages, name);
  if (!existsSync(path)) return null;
  const up = relative(resolve(path, '..'), packages);
  let source = readFileSync(path, 'utf8');
  for (const [alias, target] of Object.entries(SOURCES)) source = source.replaceAll(`'${alias}`, `'${up}/${target}`);
  // Inlining is asked for here, because TypeScript allows no decorator on a function.
  return name.endsWith('lanes/simd.ts')
    ? source.replace(/^export function/gm, '@inline $&')
    : source.replaceAll('/** @inline */', '@inline');
}
