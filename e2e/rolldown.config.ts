import { readdirSync } from 'node:fs';
import { defineConfig } from 'rolldown';

export default defineConfig({
  input: readdirSync('servers')
    .filter((name) => /(?<!\.test)\.ts$/.test(name))
    .map((name) => `servers/${name}`),
  platform: 'node',
  output: { dir: '.build/servers', chunkFileNames: 'chunks/[name]-[hash].js' },
});
