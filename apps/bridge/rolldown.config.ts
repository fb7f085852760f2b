import { readFileSync, rmSync } from 'node:fs';
import { defineConfig } from 'rolldown';

export default defineConfig({
  input: { wirebench: 'src/main.ts' },
  platform: 'node',
  // Optional native add-ons of ws, which it does without.
  external: ['bufferutil', 'utf-8-validate'],
  moduleTypes: { '.html': 'text' },
  plugins: [
    { name: 'clean', renderStart: () => rmSync('../../dist/chunks', { recursive: true, force: true }) },
    {
      name: 'package-type',
      generateBundle() {
        this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "commonjs" }\n' });
      },
    },
    {
      name: 'saved-calls-schema',
      generateBundle() {
        const source = readFileSync('../../packages/wire/src/saved/saved-calls.schema.json');
        this.emitFile({ type: 'asset', fileName: 'saved-calls.schema.json', source });
      },
    },
  ],
  output: {
    dir: '../../dist',
    // CommonJS starts sooner: Node's ES module loader reads files in turns, and loads every part of a built-in.
    format: 'cjs',
    strict: true,
    dynamicImportInCjs: false,
    chunkFileNames: 'chunks/[name]-[hash].js',
    postBanner: (chunk) => (chunk.isEntry ? '#!/usr/bin/env node' : ''),
    // Less to parse at start-up; names stay, for stack traces.
    minify: { compress: true, mangle: false, codegen: { removeWhitespace: true } },
  },
});
