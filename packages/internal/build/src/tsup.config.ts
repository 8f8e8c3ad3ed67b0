import { fileURLToPath } from 'node:url';
import { defineConfig } from 'tsup';

// Every published package runs this from its own folder.
const root = fileURLToPath(new URL('../../../..', import.meta.url));

export default defineConfig({
  entry: ['src/index.ts'],
  format: ['esm', 'cjs'],
  target: 'es2025',
  platform: 'neutral',
  tsconfig: `${root}tsconfig.json`,
  // Without baseUrl the declarations keep imports of the private packages, and nothing warns of it.
  dts: { compilerOptions: { baseUrl: root, types: [] } },
  // Named constants are folded in, which a user's bundler does not do across a whole package.
  minifySyntax: true,
  minify: 'terser',
  terserOptions: {
    // Short functions stay apart, as engines compile them better than one long one.
    compress: { ecma: 2020, passes: 3, reduce_funcs: false, inline: 1, hoist_funs: true },
    // The published code stays readable; a user's bundler shortens the names.
    mangle: false,
    format: { beautify: true, indent_level: 2, preserve_annotations: true },
  },
  clean: true,
});
