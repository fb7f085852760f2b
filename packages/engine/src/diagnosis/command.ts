// Why a command could not be started, and where it might be.
import { closeSync, existsSync, openSync, readSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { type ServerSpec, type StdioTarget, shellLine } from '@wirebench/wire';
import { parseTargetLine } from '../servers/index.ts';
import type { Advice, Cure } from './advice.ts';

const INSTALL: [RegExp, string][] = [
  [/^uvx?$/, 'It comes with uv.'],
  [/^(npx|npm|node)$/, 'It comes with Node.js.'],
  [/^bunx$/, 'It comes with Bun.'],
  [/^dnx$/, 'It comes with the .NET SDK.'],
];
const INTERPRETERS: Record<string, string> = { js: 'node', mjs: 'node', cjs: 'node', py: 'python3', sh: 'sh' };

export const EDIT_COMMAND: Cure = { label: 'Edit the command', edit: 'command' };

export const changing = (target: StdioTarget, change: Partial<StdioTarget>) => (spec: ServerSpec) => ({
  ...spec,
  target: { ...target, ...change },
});

function runInstead(target: StdioTarget, command: string, first: string[] = []): Cure {
  const args = [...first, ...target.args];
  const label = `Run ${shellLine([command, ...first])}`;
  return {
    label,
    flags: `-- ${shellLine([command, ...first])}${target.args.length > 0 ? ' …' : ''}`,
    change: changing(target, { command, args }),
  };
}

const isFile = (path: string) => existsSync(path) && statSync(path).isFile();
const pathOf = ({ env }: StdioTarget) => env.PATH ?? process.env.PATH ?? '';

export function locate(target: StdioTarget, name = target.command): string | undefined {
  const folders = /[\\/]/.test(name) ? [''] : pathOf(target).split(delimiter);
  return folders.map((folder) => resolve(target.cwd ?? '', folder, name)).find(isFile);
}

function firstLine(path: string): string {
  const [file, start] = [openSync(path, 'r'), Buffer.alloc(200)];
  const length = readSync(file, start);
  closeSync(file);
  return start.toString('utf8', 0, length).split('\n')[0] ?? '';
}

/** Where installers put programs that a desktop session's PATH often lacks. */
function elsewhere({ command, cwd = '' }: StdioTarget): string | undefined {
  const near = ['', 'node_modules/.bin', '.venv/bin'].map((folder) => resolve(cwd, folder));
  const own = ['.local/bin', '.cargo/bin', '.bun/bin', '.deno/bin', 'go/bin'].map((folder) => join(homedir(), folder));
  const shared = [dirname(process.execPath), '/opt/homebrew/bin', '/usr/local/bin', '/usr/bin'];
  return [...near, ...own, ...shared].map((folder) => join(folder, command)).find(isFile);
}

/** A config's `command` that holds the whole command line. */
function splitUp(target: StdioTarget): Cure | undefined {
  try {
    const line = parseTargetLine(target.command);
    if (line.transport !== 'stdio' || line.args.length === 0 || !locate(target, line.command)) return undefined;
    return { ...runInstead(target, line.command, line.args), label: 'Split it into arguments' };
  } catch {
    return undefined;
  }
}

export function notFound(target: StdioTarget): Advice<'command found' | 'started'> {
  const { command, cwd } = target;
  const present = locate(target);
  if (present) {
    const line = firstLine(present);
    const fix = line.endsWith('\r')
      ? 'The script has Windows line endings, so its interpreter is not found. Save it with LF.'
      : 'The file is there, but its interpreter is not. Install that, or name one first.';
    const evidence = line.startsWith('#!') ? `${present} begins with ${JSON.stringify(line)}` : undefined;
    return { failed: 'started', evidence, fix, cures: [EDIT_COMMAND] };
  }
  const bare = !/[\\/]/.test(command);
  const evidence = bare ? `PATH=${pathOf(target)}` : `There is no file ${resolve(cwd ?? '', command)}`;
  const advise = (fix: string, cure?: Cure) => ({
    failed: 'command found' as const,
    evidence,
    fix,
    cures: cure ? [cure, EDIT_COMMAND] : [EDIT_COMMAND],
  });
  const split = /\s/.test(command) ? splitUp(target) : undefined;
  if (split) return advise('The command holds its arguments too. Give each one apart.', split);
  const near = command.startsWith('~/') ? [join(homedir(), command.slice(2))].find(isFile) : undefined;
  const other = near ?? (bare ? (elsewhere(target) ?? locate(target, `${command}3`)) : undefined);
  if (other) return advise(`There is one at ${other}. Give that path.`, runInstead(target, other));
  const hint = INSTALL.find(([names]) => names.test(command))?.[1] ?? '';
  return advise(`Check its spelling, install it, or give its full path. ${hint}`.trim());
}

export function notExecutable(target: StdioTarget): Advice<'started'> {
  const { command } = target;
  const interpreter = INTERPRETERS[/\.([a-z]{2,3})$/.exec(command)?.[1] ?? ''];
  return {
    failed: 'started',
    fix: 'Name its interpreter first, or make it executable with chmod +x.',
    cures: [...(interpreter ? [runInstead(target, interpreter, [command])] : []), EDIT_COMMAND],
  };
}
