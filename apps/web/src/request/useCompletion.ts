import { entriesAt, type ListKind, objectText } from '@wirebench/wire';
import type { Complete } from '../form/context.ts';
import { ask, useServerId, useView } from '../source/hooks.ts';

function completionParams(
  kind: ListKind,
  name: string,
  args: string,
  argument: { name: string; value: string },
): string {
  const ref = kind === 'prompts' ? { type: 'ref/prompt', name } : { type: 'ref/resource', uri: name };
  const others = entriesAt(args).filter(([key, text]) => key !== argument.name && text.startsWith('"'));
  const context = others.length > 0 ? objectText([['arguments', objectText(others)]]) : undefined;
  return objectText([
    ['ref', JSON.stringify(ref)],
    ['argument', JSON.stringify(argument)],
    ['context', context],
  ]);
}

/** Asks the server to complete one of an item's arguments, given those so far; undefined if it does not offer that. */
export function useCompletion(kind: ListKind, name: string): ((args: string) => Complete) | undefined {
  const server = useServerId();
  const offered = useView('catalog', {}).data?.identity?.capabilities.completions !== undefined;
  if (!offered || kind === 'tools') return undefined;
  return (args) => (argument, value) =>
    ask(server, 'complete', { params: completionParams(kind, name, args, { name: argument, value }) });
}
