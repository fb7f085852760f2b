// Usage: run-ts.mjs FILE.ts [arguments]. Node 20 cannot run TypeScript, so the file is bundled first.
import { join, parse, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'rolldown';

const [input = ''] = process.argv.splice(2, 1);
const { dir, name } = parse(resolve(input));
// Beside the source, where the packages that it imports resolve.
const file = join(dir, '.build', `${name}.js`);
await build({
  input: resolve(input),
  platform: 'node',
  external: (id, importer, isResolved) => importer !== undefined && !isResolved && !/^(\.|@wirebench\/)/.test(id),
  output: { file },
});
await import(pathToFileURL(file).href);
