import { type ParseArgsConfig, parseArgs } from 'node:util';
import { messageOf } from '@wirebench/wire';
import { UsageError } from './exit.ts';

export const SHARED_FLAGS = {
  url: { type: 'string' },
  demo: { type: 'boolean' },
  env: { type: 'string', multiple: true },
  cwd: { type: 'string' },
  header: { type: 'string', multiple: true },
  protocol: { type: 'string' },
  timeout: { type: 'string' },
  record: { type: 'string' },
  json: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

/** Reads the words before `--` as flags and operands; those after it are the server's `command`. */
export function parseFlags<Options extends NonNullable<ParseArgsConfig['options']>>(argv: string[], options: Options) {
  const split = argv.indexOf('--');
  try {
    const { values, positionals } = parseArgs({
      args: split < 0 ? argv : argv.slice(0, split),
      options,
      allowPositionals: true,
    });
    return { flags: values, operands: positionals, command: split < 0 ? undefined : argv.slice(split + 1) };
  } catch (error) {
    throw new UsageError(
      `${messageOf(error).replace(/\. To specify a positional.*/s, '')}. A server’s own flags go after "--"; --help lists Wirebench’s.`,
    );
  }
}

export type SharedFlags = ReturnType<typeof parseFlags<typeof SHARED_FLAGS>>['flags'];

export function parsePort(text: string): number {
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65_535)
    throw new UsageError(`--port takes a number from 0 to 65535, not "${text}".`);
  return Number(text);
}
