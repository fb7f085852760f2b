// The client that the suite starts for each scenario, with the server's URL as its argument.
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { asObject, parseJson } from '@wirebench/wire';
import { awaitTurn } from './turnstile.ts';

const {
  MCP_CONFORMANCE_SCENARIO: scenario = '',
  MCP_CONFORMANCE_CONTEXT: given,
  WIREBENCH_HOME: homes = '',
} = process.env;
const url = process.argv.at(-1) ?? '';
const context = asObject(parseJson(given));
const home = mkdtempSync(join(homes, 'home-'));
process.env.WIREBENCH_HOME = home;

await awaitTurn(Number(process.env.TURNSTILE_PORT));
if (scenario.startsWith('auth/')) (await import('./signing-in.ts')).callWithLogin(url, context, home);
else await (await import('./exploring.ts')).explore(url, context, process.argv.includes('--load-skills'));
