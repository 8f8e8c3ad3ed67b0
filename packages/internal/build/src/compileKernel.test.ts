import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { compileKernel } from './compileKernel.js';

const folder = mkdtempSync(join(tmpdir(), 'predictors-kernel-'));
afterAll(() => rmSync(folder, { recursive: true }));

function compile(body: string) {
  const file = join(folder, 'kernel.ts');
  writeFileSync(file, `export function run(a: i32, b: i32): i32 { ${body} }`);
  return compileKernel(file);
}

it('compiles a kernel that runs', async () => {
  const [binary] = await compile('return a * b;');
  const memory = new WebAssembly.Memory({ initial: 1 });
  expect(new WebAssembly.Instance(new WebAssembly.Module(binary), { env: { memory } }).exports.run(6, 7)).toBe(42);
});

it('refuses what would mean something else in JavaScript', async () => {
  await expect(compile('return a / b;')).rejects.toThrow(/divides integers/);
  await expect(compile('return <i32>Math.exp(<f64>a);')).rejects.toThrow(/has a data section/);
});
