import { defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses let the built folder be served from any path.
  base: './',
  worker: { format: 'es' },
  build: { assetsInlineLimit: 0, chunkSizeWarningLimit: 2000 },
  preview: { host: 'localhost' },
});
