import { defineConfig } from 'tsup';

export default defineConfig({
  entry: ['src/terminal/compare.ts', 'src/terminal/predict.ts'],
  format: 'esm',
  target: 'node26',
  clean: true,
});
