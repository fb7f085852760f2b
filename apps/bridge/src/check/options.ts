// The words of `wirebench check`, checked before any server starts.
import { HOST_NAMES, type HostName, RULES } from '@wirebench/rules';
import { UsageError } from '../cli/exit.ts';
import { jsonFlag, parseFlags, REQUEST_FLAGS, SHARED_FLAGS } from '../cli/flags.ts';
import { REPORT_FLAGS } from '../cli/report-output.ts';

export const parseCheckFlags = (argv: string[]) =>
  parseFlags(argv, {
    ...SHARED_FLAGS,
    answer: REQUEST_FLAGS.answer,
    root: REQUEST_FLAGS.root,
    call: { type: 'string', multiple: true },
    'verify-skills': { type: 'boolean' },
    strict: { type: 'boolean' },
    host: { type: 'string', multiple: true },
    'host-table': { type: 'boolean' },
    mute: { type: 'string', multiple: true },
    verbose: { type: 'boolean' },
    ...REPORT_FLAGS,
  });

export type CheckFlags = ReturnType<typeof parseCheckFlags>['flags'];

const words = (values: string[] = []) => values.flatMap((each) => each.split(',')).map((each) => each.trim());

export const hostsOf = ({ host }: CheckFlags): HostName[] =>
  words(host).map((word) => {
    const name = HOST_NAMES.find((each) => each === word.toLowerCase().replace(/^vs.code$/, 'vscode'));
    if (!name) throw new UsageError(`--host takes ${HOST_NAMES.join(', ')}, not "${word}".`);
    return name;
  });

/** A word that ends in `*` stands for every rule that starts so. */
export function mutedOf({ mute }: CheckFlags): Set<string> {
  const ids = words(mute).flatMap((word) => {
    const found = RULES.filter(({ id }) => (word.endsWith('*') ? id.startsWith(word.slice(0, -1)) : id === word));
    if (found.length === 0) throw new UsageError(`--mute takes the id of a rule, and there is no rule "${word}".`);
    return found.map(({ id }) => id);
  });
  return new Set(ids);
}

export const callsOf = ({ call = [] }: CheckFlags) =>
  call.map((word) => {
    const [tool = '', ...rest] = word.split('=');
    if (tool === '') throw new UsageError('--call takes TOOL or TOOL=JSON.');
    return { tool, args: jsonFlag(`--call ${tool}=…`, rest.length > 0 ? rest.join('=') : undefined) ?? '{}' };
  });
