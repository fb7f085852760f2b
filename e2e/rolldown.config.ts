import { readdirSync } from 'node:fs';
import { defineConfig } from 'rolldown';

export default defineConfig([
  {
    input: readdirSync('servers')
      .filter((name) => /(?<!\.test)\.ts$/.test(name))
      .map((name) => `servers/${name}`),
    platform: 'node',
    output: { dir: '.build/servers', chunkFileNames: 'chunks/[name]-[hash].js' },
  },
  {
    input: ['client', 'browser', 'glob-shim'].map((name) => `conformance/${name}.ts`),
    platform: 'node',
    output: { dir: '.build/conformance', chunkFileNames: 'chunks/[name]-[hash].js' },
  },
]);
