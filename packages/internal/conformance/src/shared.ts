import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, it } from 'vitest';

/** Reference answers and real tables lie beside the checkout, since most of them are other people's. */
export function sharedPath(path: string): string {
  return fileURLToPath(new URL(`../../../../../shared/${path}`, import.meta.url));
}

export function readShared(path: string): string {
  return readFileSync(sharedPath(path), 'utf8');
}

/** One of the real tables as records of text. None of them has a comma inside a cell. */
export function readSharedCsv(file: string): Record<string, string>[] {
  const [names, ...rows] = readShared(`data/${file}`)
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  return rows.map((cells) => Object.fromEntries(names.map((name, j) => [name, cells[j]])));
}

/** Tests that need the reference folder. Without it they are skipped, and say so. */
export function describeShared(name: string, tests: () => void): void {
  if (existsSync(sharedPath('answers'))) {
    describe(name, tests);
  } else {
    console.warn(`Skipped, as ../shared is absent: ${name}`);
    it.skip(name, tests);
  }
}
