import { readFileSync, rmSync } from 'node:fs';
import { defineConfig } from 'rolldown';

export default defineConfig({
  input: { wirebench: 'src/main.ts' },
  platform: 'node',
  // Optional native add-ons of ws, which it does without.
  external: ['bufferutil', 'utf-8-validate'],
  moduleTypes: { '.html': 'text' },
  plugins: [
    {
      // Express only re-exports it, and its tables of legacy encodings would be half of the web server's code.
      name: 'no-body-parser',
      resolveId: (id) => (id === 'body-parser' ? '\0nothing' : undefined),
      load: (id) => (id === '\0nothing' ? 'module.exports = {};' : undefined),
    },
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
    // Less to parse at start-up. Functions keep their names, for stack traces; ASCII source takes half the memory.
    minify: { compress: true, mangle: { keepNames: true }, codegen: { removeWhitespace: true, asciiOnly: true } },
  },
});
