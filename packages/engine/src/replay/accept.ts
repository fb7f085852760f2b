// Changes a saved call to expect what the server did. Only what differs is rewritten, so comments and order stay.
import {
  childrenOf,
  differences,
  entriesAt,
  type JsonPath,
  kindOf,
  type PathPattern,
  parseIgnores,
  plainReply,
  sliceOf,
} from '@wirebench/wire';
import { onlyValueAt } from './expectations.ts';
import { type JsoncSource, memberOf, membersOf, type Node } from './jsonc-source.ts';
import type { Seen } from './replay.ts';

function patch(source: JsoncSource, node: Node, next: string, path: JsonPath, ignore: readonly PathPattern[]): void {
  const differs = (at: JsonPath, left?: string, right?: string) => !differences(left, right, ignore, at).next().done;
  if (!differs(path, source.json(node), next)) return;
  const ours: { name: string | number; member: Node; value: Node }[] =
    node.type === 'array'
      ? (node.children ?? []).map((value, name) => ({ name, member: value, value }))
      : membersOf(node);
  if (node.type !== kindOf(next) || ours.length === 0) return source.replace(node, next);
  const theirs = new Map(childrenOf(next).map((child) => [child.key, sliceOf(next, child)]));
  const removed = new Set<Node>();
  for (const { name, member, value } of ours) {
    const text = theirs.get(name);
    if (text !== undefined) patch(source, value, text, [...path, name], ignore);
    else if (differs([...path, name], source.json(value))) removed.add(member);
  }
  const known = new Set(ours.map(({ name }) => name));
  const added = [...theirs].filter(([key, text]) => !known.has(key) && differs([...path, key], undefined, text));
  source.change(
    node,
    removed,
    added.map(([key, text]) => [typeof key === 'string' ? key : undefined, text]),
  );
}

function acceptReply(source: JsoncSource, expect: Node, reply: string, ignore: readonly PathPattern[]): void {
  const whole = membersOf(expect).find(({ name }) => name === 'result' || name === 'error');
  for (const [name, text] of entriesAt(plainReply(reply))) {
    if (whole?.name === name) patch(source, whole.value, text, [name], ignore);
    else if (whole) source.change(expect, new Set([whole.member]), [[name, text]]);
  }
  for (const { name: path, value } of membersOf(memberOf(expect, 'equals'))) {
    const text = onlyValueAt(reply, path);
    if (text !== undefined) patch(source, value, text, [], []);
  }
}

/** `node` is the entry of the call that `seen` is about. */
export function accept(source: JsoncSource, node: Node, seen: Seen): void {
  const ignore = parseIgnores(seen.ignore);
  const [expect, answers] = [memberOf(node, 'expect'), memberOf(node, 'answers')];
  if (expect && seen.reply !== undefined) acceptReply(source, expect, seen.reply, ignore);
  for (const [index, asked] of seen.changed) {
    const question = memberOf(answers?.children?.[index], 'question');
    if (question) patch(source, question, asked, ['answers', index, 'question'], ignore);
  }
  if (answers) source.change(answers, new Set(seen.unasked.flatMap((index) => answers.children?.[index] ?? [])), []);
}
