// The suite imports `globSync` from fs, which Node 20 lacks, and uses it only outside the client scenarios.
import { register } from 'node:module';

const asModule = (source: string) => `data:text/javascript,${encodeURIComponent(source)}`;

const fs = asModule(`export * from 'node:fs';
export { default } from 'node:fs';
export const globSync = () => { throw new Error('globSync needs Node 22.'); };`);

register(
  asModule(`export const resolve = (name, context, next) =>
  next(name === 'fs' && context.parentURL?.includes('/conformance/dist/') ? ${JSON.stringify(fs)} : name, context);`),
);
