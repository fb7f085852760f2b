import { readFileSync, rmSync } from 'node:fs';
import { defineConfig, type Plugin } from 'rolldown';

/** Express loads these at start-up, for body parsers and an extended query syntax that the bridge does not use. */
const UNUSED = new Set(['body-parser', 'qs']);
const SERVED = new Set(['html', 'js', 'css', 'json', 'svg', 'ttf', 'woff2', 'txt', 'bin']);

const leanExpress: Plugin = {
  name: 'lean-express',
  resolveId: (id) => (UNUSED.has(id) ? '\0nothing' : undefined),
  load(id) {
    if (id === '\0nothing') return 'module.exports = {};';
    if (!/mime-db[\\/]db\.json$/.test(id)) return undefined;
    // Of some 2,500 media types, the bridge serves these few.
    const types = JSON.parse(readFileSync(id, 'utf8')) as Record<string, { extensions?: string[] }>;
    const served = Object.entries(types).filter(([, { extensions }]) => extensions?.some((each) => SERVED.has(each)));
    return JSON.stringify(Object.fromEntries(served));
  },
};

export default defineConfig({
  input: { wirebench: 'src/main.ts' },
  platform: 'node',
  // Optional native add-ons of ws, which it does without.
  external: ['bufferutil', 'utf-8-validate'],
  moduleTypes: { '.html': 'text' },
  plugins: [
    leanExpress,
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
