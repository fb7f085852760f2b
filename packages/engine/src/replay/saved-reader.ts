// Reads a saved-calls file. It agrees with saved-calls.schema.json, and also checks what a schema cannot say.
import {
  type Expectations,
  messageOf,
  objectText,
  parsePath,
  SAVED_CALLS_VERSION,
  type SavedAnswer,
  type SavedCall,
} from '@wirebench/wire';
import leven from 'leven';
import { Refusal } from '../refusal.ts';
import { type JsoncSource, memberOf, membersOf, type Node } from './jsonc-source.ts';

export interface SavedEntry {
  call: SavedCall;
  node: Node;
}

export interface SavedCalls {
  entries: SavedEntry[];
  ignore: string[];
  /** About members that Wirebench keeps and does not use. */
  notes: string[];
}

const FILE = ['$schema', 'wirebench', 'description', 'ignore', 'calls'];
const CALL = ['name', 'description', 'method', 'params', 'answers', 'ignore', 'expect'];
const ANSWER = ['key', 'question', 'answer'];
const EXPECT = ['result', 'error', 'equals', 'matches', 'isError', 'noFindings', 'withinMs'];
const MOST_NOTES = 5;

const TYPE_WORDS: Partial<Record<Node['type'], string>> = {
  object: 'an object, in { }',
  array: 'a list, in [ ]',
  string: 'text, in double quotes',
  number: 'a number',
  boolean: 'true or false',
};

const bare = (name: string) => name.toLowerCase().replace(/[\s_-]/g, '');

function lookAlike(name: string, known: string[]): string | undefined {
  if (known.includes('expect') && /^(expect|assert)/.test(bare(name))) return 'expect';
  return known.find((each) => leven(bare(name), bare(each)) <= (each.length > 5 ? 2 : 1));
}

class Reader {
  private readonly notes = new Map<string, string>();

  constructor(private readonly source: JsoncSource) {}

  file(): SavedCalls {
    const { root, label } = this.source;
    const version = memberOf(root, 'wirebench');
    if (typeof version?.value === 'number' && version.value > SAVED_CALLS_VERSION)
      throw new Refusal(
        `${label} is in format ${version.value}, and this Wirebench reads up to format ${SAVED_CALLS_VERSION}. Update Wirebench.`,
      );
    if (!root || !(version ?? memberOf(root, 'calls')))
      throw new Refusal(
        `${label} is neither a recording nor saved calls, which look like {"wirebench": ${SAVED_CALLS_VERSION}, "calls": []}.`,
      );
    this.object(root, 'the file', FILE, ['wirebench', 'calls']);
    if (version?.value !== SAVED_CALLS_VERSION)
      throw this.source.mistake(version ?? root, `"wirebench" must be ${SAVED_CALLS_VERSION}, the format’s version.`);
    for (const name of ['$schema', 'description']) this.typed(root, name, 'string');
    const names = new Set<string>();
    const entries = (this.typed(root, 'calls', 'array')?.children ?? []).map((node) => {
      const call = this.call(node);
      if (names.has(call.name))
        throw this.source.mistake(node, `there is already a call named ${JSON.stringify(call.name)}.`);
      names.add(call.name);
      return { call, node };
    });
    return { entries, ignore: this.ignore(root), notes: [...this.notes.values()] };
  }

  call(node: Node): SavedCall {
    this.object(node, 'a call', CALL, ['name', 'method']);
    this.typed(node, 'description', 'string');
    const params = this.typed(node, 'params', 'object');
    const expect = this.typed(node, 'expect', 'object');
    return {
      name: this.words(node, 'name'),
      method: this.words(node, 'method'),
      params: params && this.source.json(params),
      answers: (this.typed(node, 'answers', 'array')?.children ?? []).map((each) => this.answer(each)),
      expect: expect ? this.expectations(expect) : {},
      ignore: this.ignore(node),
    };
  }

  private answer(node: Node): SavedAnswer {
    this.object(node, 'an answer', ANSWER, []);
    const question = this.typed(node, 'question', 'object');
    const answer = memberOf(node, 'answer');
    if (answer?.type !== 'object' && answer?.type !== 'null')
      throw this.source.mistake(
        answer ?? node,
        'an answer looks like {"answer": {"action": "accept", "content": {…}}}.',
      );
    return {
      key: this.typed(node, 'key', 'string')?.value as string | undefined,
      question: question && this.source.json(question),
      answer: this.source.json(answer),
    };
  }

  private expectations(node: Node): Expectations {
    const { source } = this;
    for (const { name, member } of this.members(node)) {
      if (EXPECT.includes(name)) continue;
      const meant = lookAlike(name, EXPECT);
      const hint = meant ? `Did you mean "${meant}"?` : `There are ${EXPECT.join(', ')}.`;
      throw source.mistake(member, `${JSON.stringify(name)} is not an expectation. ${hint}`);
    }
    const [whole, second] = membersOf(node).filter(({ name }) => name === 'result' || name === 'error');
    if (second) throw source.mistake(second.member, 'a call ends with a "result" or an "error", not both.');
    const noFindings = memberOf(node, 'noFindings');
    if (noFindings && noFindings.value !== true) throw source.mistake(noFindings, '"noFindings" is true, or left out.');
    const withinMs = this.typed(node, 'withinMs', 'number');
    if (withinMs && !(withinMs.value > 0)) throw source.mistake(withinMs, '"withinMs" must be above 0.');
    return {
      reply: whole && objectText([[whole.name, source.json(whole.value)]]),
      equals: this.byPath(node, 'equals', (value) => source.json(value)),
      matches: this.byPath(node, 'matches', (value) => this.pattern(value)),
      isError: this.typed(node, 'isError', 'boolean')?.value as boolean | undefined,
      noFindings: noFindings && true,
      withinMs: withinMs?.value as number | undefined,
    };
  }

  private byPath(holder: Node, name: string, read: (value: Node) => string): [string, string][] | undefined {
    const node = this.typed(holder, name, 'object');
    return node && this.members(node).map(({ name: path, member, value }) => [this.path(path, member), read(value)]);
  }

  private pattern(node: Node): string {
    if (node.type !== 'string') throw this.source.mistake(node, 'a pattern must be text, in double quotes.');
    const pattern = String(node.value);
    this.attempt(node, () => new RegExp(pattern));
    return pattern;
  }

  private ignore(holder: Node): string[] {
    return (this.typed(holder, 'ignore', 'array')?.children ?? []).map((node) => {
      if (node.type !== 'string') throw this.source.mistake(node, 'a path must be text, in double quotes.');
      return this.path(String(node.value), node);
    });
  }

  private path(text: string, node: Node): string {
    this.attempt(node, () => parsePath(text));
    return text;
  }

  private attempt(node: Node, read: () => unknown): void {
    try {
      read();
    } catch (error) {
      throw this.source.mistake(node, messageOf(error));
    }
  }

  private words(holder: Node, name: string): string {
    const node = this.typed(holder, name, 'string') ?? holder;
    if (String(node.value).trim() === '') throw this.source.mistake(node, `"${name}" is empty.`);
    return String(node.value);
  }

  private typed(holder: Node, name: string, type: Node['type']): Node | undefined {
    const node = memberOf(holder, name);
    if (node && node.type !== type) throw this.source.mistake(node, `"${name}" must be ${TYPE_WORDS[type]}.`);
    return node;
  }

  /** Of two members of one name, one would be passed over in silence. */
  private members(node: Node): ReturnType<typeof membersOf> {
    const all = membersOf(node);
    const seen = new Set<string>();
    for (const { name, member } of all) {
      if (seen.has(name)) throw this.source.mistake(member, `${JSON.stringify(name)} is there twice.`);
      seen.add(name);
    }
    return all;
  }

  private object(node: Node, what: string, known: string[], required: string[]): void {
    if (node.type !== 'object') throw this.source.mistake(node, `${what} must be ${TYPE_WORDS.object}.`);
    for (const { name, member } of this.members(node)) if (!known.includes(name)) this.unknown(name, member, known);
    const missing = required.find((name) => !memberOf(node, name));
    if (missing) throw this.source.mistake(node, `${what} needs "${missing}".`);
  }

  /** A member of the person's own is kept. One that looks like a slip would make a test pass for nothing. */
  private unknown(name: string, member: Node, known: string[]): void {
    if (/^(x-|\$comment$)/.test(name)) return;
    const quoted = JSON.stringify(name);
    const meant = lookAlike(name, known);
    const place = lookAlike(name, [...EXPECT, 'expect'])
      ? 'An expectation goes in a call’s "expect".'
      : known === CALL && /^(tool|args|arguments|uri)$/.test(name) && 'It goes in "params".';
    const hint = meant ? `Did you mean "${meant}"?` : place;
    if (hint)
      throw this.source.mistake(member, `${quoted} means nothing here. ${hint} Start a member of your own with "x-".`);
    if (this.notes.size < MOST_NOTES && !this.notes.has(name))
      this.notes.set(name, `${this.source.placeOf(member)}: ${quoted} is kept, but Wirebench does not use it.`);
  }
}

/** Throws a `Refusal` that names the line of the first mistake. */
export const readSavedCalls = (source: JsoncSource): SavedCalls => new Reader(source).file();

/** One call by itself, as the page's editor holds it. */
export function readSavedCall(source: JsoncSource): SavedCall {
  if (!source.root) throw new Refusal(`${source.label} is empty.`);
  return new Reader(source).call(source.root);
}
