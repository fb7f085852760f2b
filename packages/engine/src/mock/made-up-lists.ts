// A recording made by one `wirebench call` may hold no list, and a host offers only what is listed.
import { asObject, type JsonObject, jsonTypeOf, LISTS, type ListKind, parseJson, textAt } from '@wirebench/wire';
import type { Requests } from './requests.ts';

const DESCRIPTION = 'Called in the recording, which does not hold its definition.';
const CALLS_READ = 50;

/** What the recording uses with success, by name, with some of the requests that do. */
function usedIn(requests: Requests, kind: ListKind): Map<string, number[]> {
  const used = new Map<string, number[]>();
  if (kind === 'templates') return used;
  for (const { name, seqs } of requests.byMethod.get(LISTS[kind].use)?.values() ?? []) {
    const seq = seqs.find((each) => requests.calls.byRequest.get(each)?.status !== 'error');
    if (name === undefined || seq === undefined) continue;
    const known = used.get(name) ?? [];
    if (known.length < CALLS_READ) used.set(name, [...known, seq]);
  }
  return used;
}

function definition(kind: ListKind, name: string, calls: JsonObject[]): JsonObject {
  if (kind === 'resources') return { uri: name, name, description: DESCRIPTION };
  const names = [...new Set(calls.flatMap((args) => Object.keys(args)))];
  const required = names.filter((each) => calls.every((args) => each in args));
  if (kind === 'prompts')
    return {
      name,
      description: DESCRIPTION,
      arguments: names.map((each) => ({ name: each, required: required.includes(each) })),
    };
  const properties = names.map((each) => {
    const types = [...new Set(calls.flatMap((args) => (each in args ? jsonTypeOf(args[each]) : [])))];
    return [each, { type: types.length === 1 ? types[0] : types }] as const;
  });
  return {
    name,
    description: DESCRIPTION,
    inputSchema: { type: 'object', properties: Object.fromEntries(properties), required },
  };
}

/** The result of a list request, inferred from the calls. */
export function madeUpList(requests: Requests, kind: ListKind, textOf: (seq: number) => string): string {
  if (kind === 'skills') {
    const replies = [...usedIn(requests, kind).values()].map(
      ([seq = 0]) => requests.calls.byRequest.get(seq)?.reply ?? requests.exchanges.bySeq.get(seq)?.reply,
    );
    const entries = replies.flatMap((reply) => (reply && textAt(textOf(reply), ['result', 'skill'])) || []);
    return `{"skills":[${entries.join(',')}]}`;
  }
  const argumentsOf = (seq: number) => asObject(parseJson(textAt(textOf(seq), ['params', 'arguments'])));
  const items = [...usedIn(requests, kind)].map(([name, seqs]) => definition(kind, name, seqs.map(argumentsOf)));
  return JSON.stringify({ [LISTS[kind].field]: items });
}
