import { createInterface } from 'node:readline/promises';
import { Writable } from 'node:stream';
import type { Need } from '@wirebench/wire';
import { invite, oneLine, tell } from './terminal.ts';

/** Asks for a config's value on the terminal; a secret is not shown as it is typed. Undefined if the input ends. */
export async function askValue({ name, description, secret, choices }: Need): Promise<string | undefined> {
  const silent = new Writable({ write: (_chunk, _encoding, done) => done() });
  // With `terminal`, readline turns the echo off and does its own, to `output`.
  const input = createInterface({ input: process.stdin, output: silent, terminal: secret === true });
  input.on('SIGINT', () => {
    input.close();
    process.kill(process.pid, 'SIGINT');
  });
  if (description) tell(oneLine(description));
  invite(`${oneLine(name)}${choices ? ` (${oneLine(choices.join(', '))})` : secret ? ' (hidden)' : ''}: `);
  const line = await input[Symbol.asyncIterator]().next();
  input.close();
  if (secret || line.done) tell('');
  return line.done ? undefined : line.value;
}
