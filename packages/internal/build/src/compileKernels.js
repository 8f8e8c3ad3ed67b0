// Writes src/kernels/generated/NAME.ts for each src/kernels/NAME.ts of the package that it is run in.
// Names on the command line limit it to those kernels.
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { compileKernel } from './compileKernel.js';

const folder = resolve('src/kernels');
const wanted = process.argv.slice(2);
const names = (existsSync(folder) ? readdirSync(folder) : [])
  .filter((file) => /^\w+\.ts$/.test(file))
  .map((file) => basename(file, '.ts'))
  .filter((name) => !wanted.length || wanted.includes(name));

for (const name of names) {
  const source = `${folder}/${name}.ts`;
  const binaries = await compileKernel(source);
  const functions = WebAssembly.Module.exports(new WebAssembly.Module(binaries[binaries.length - 1]))
    .filter(({ kind }) => kind === 'function')
    .map((entry) => entry.name)
    .join(', ');
  // One character a byte compresses better than base64, which hides the repeats between and within binaries.
  // The mask, which `link` takes off, turns the commonest bytes into letters that need no escape.
  const texts = binaries.map((binary) => JSON.stringify(String.fromCharCode(...binary.map((byte) => byte ^ 69))));
  mkdirSync(`${folder}/generated`, { recursive: true });
  writeFileSync(
    `${folder}/generated/${name}.ts`,
    `import { ${functions} } from '../${name}';\n\n` +
      `export const ${name}Kernel = { binaries: [${texts.join(', ')}], script: { ${functions} } };\n`,
  );
}
