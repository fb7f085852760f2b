import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildIfStale } from './workspace.mjs';

buildIfStale();

// The command runs in this very process, so arguments, signals and the exit code need no forwarding.
const command = resolve('dist/wirebench.js');
process.argv[1] = command;
process.chdir(process.env.INIT_CWD ?? '.');
await import(pathToFileURL(command).href);
