import { type ParseArgsConfig, parseArgs } from 'node:util';
import { jsonProblem, messageOf } from '@wirebench/wire';
import { UsageError } from './exit.ts';
import { HTTP_FLAGS } from './http-flags.ts';
import { SIGN_IN_FLAGS } from './sign-in.ts';

export const SHARED_FLAGS = {
  url: { type: 'string' },
  config: { type: 'string' },
  'config-format': { type: 'string' },
  server: { type: 'string' },
  var: { type: 'string', multiple: true },
  demo: { type: 'boolean' },
  env: { type: 'string', multiple: true },
  cwd: { type: 'string' },
  header: { type: 'string', multiple: true },
  protocol: { type: 'string' },
  timeout: { type: 'string' },
  record: { type: 'string' },
  json: { type: 'boolean' },
  ...HTTP_FLAGS,
  ...SIGN_IN_FLAGS,
  help: { type: 'boolean', short: 'h' },
} as const;

/** For the subcommands whose request the server may answer with a question. */
export const REQUEST_FLAGS = {
  ...SHARED_FLAGS,
  answer: { type: 'string', multiple: true },
  root: { type: 'string', multiple: true },
  fresh: { type: 'boolean' },
  'fresh-url': { type: 'string' },
} as const;

export const ownWords = (argv: string[]): string[] => (argv.includes('--') ? argv.slice(0, argv.indexOf('--')) : argv);

/** Reads the words before `--` as flags and operands; those after it are the server's `command`. */
export function parseFlags<Options extends NonNullable<ParseArgsConfig['options']>>(argv: string[], options: Options) {
  const args = ownWords(argv);
  try {
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    return { flags: values, operands: positionals, command: args === argv ? undefined : argv.slice(args.length + 1) };
  } catch (error) {
    throw new UsageError(
      `${messageOf(error).replace(/\. To specify a positional.*|\.$/s, '')}. A server’s own flags go after "--"; --help lists Wirebench’s.`,
    );
  }
}

export type SharedFlags = ReturnType<typeof parseFlags<typeof SHARED_FLAGS>>['flags'];
export type RequestFlags = ReturnType<typeof parseFlags<typeof REQUEST_FLAGS>>['flags'];

/** For a stray word, which is most often a server that was named without its flag. */
export const targetHint = (word: string): string =>
  /^https?:\/\//i.test(word) ? 'A server’s URL goes after --url.' : 'A server’s command goes after "--".';

export function atMostOne([operand, extra]: string[]): string | undefined {
  if (extra !== undefined) throw new UsageError(`"${extra}" is one word too many. ${targetHint(extra)}`);
  return operand;
}

export function jsonFlag(flag: string, text: string | undefined): string | undefined {
  const problem = text === undefined ? undefined : jsonProblem(text);
  if (problem) throw new UsageError(`${flag} takes JSON: ${problem}`);
  return text?.trim();
}

export function parsePort(text: string): number {
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65_535)
    throw new UsageError(`--port takes a number from 0 to 65535, not "${text}".`);
  return Number(text);
}
