import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

// Tests run on the sources, found as the type checker finds them.
const paths: Record<string, string[]> = JSON.parse(readFileSync(new URL('tsconfig.json', import.meta.url), 'utf8'))
  .compilerOptions.paths;

export default defineConfig({
  resolve: {
    alias: Object.entries(paths).map(([name, [path]]) => ({
      find: new RegExp(`^${name.replace('*', '(.*)')}$`),
      replacement: resolve(import.meta.dirname, path.replace('*', '$1')),
    })),
  },
  test: {
    include: ['{packages,apps,examples}/**/*.test.ts'],
    isolate: false,
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
