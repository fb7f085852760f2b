import {
  asArray,
  asObject,
  asString,
  contentsFor,
  directoriesAbove,
  DIRECTORY_READ,
  DIRECTORY_TYPE,
  childrenAt,
  type JsonObject,
  LISTS,
  parseJson,
  pathIn,
  readSkill,
  type Reply,
  rootOfSkill,
  type Skill,
  SKILL_FILE,
  type SkillDirectory,
  SKILLS_GET,
  type SkillVerdict,
  type SkillView,
  sliceOf,
  textAt,
} from '@wirebench/wire';
import type { Seen } from '../group.ts';
import { cursorOf } from '../session.ts';
import { isFinal } from '../spec/results.ts';
import { verifySkillFile } from './verify.ts';

/** A skill's latest entry, with what has been read under it. */
class Held {
  readonly reads = new Map<string, SkillView['reads'][number]>();
  readonly directories = new Map<string, SkillDirectory>();
  came = { reply: 0, conn: 0, masked: false };
  /** The reply that last listed it. */
  listed?: number;
  private parsed?: Skill;

  constructor(public text: string) {}

  /** Most listed skills are never opened, so a manifest is read only when it is needed. */
  get skill(): Skill {
    return (this.parsed ??= readSkill(parseJson(this.text)));
  }
}

/** Only a `SKILL.md` makes a whole directory its own. */
function belongsTo(skill: Skill, uri: string): boolean {
  const path = pathIn(skill.root, uri);
  return uri === skill.uri || (path !== undefined && (skill.uri.endsWith(`/${SKILL_FILE}`) || skill.files.has(path)));
}

/** A file that has just been read, under the entry of one skill that holds it. */
export interface SkillRead {
  skill: Skill;
  uri: string;
  verdict: SkillVerdict;
  /** The item of `contents` that holds the file, and its index. */
  contents: JsonObject;
  index: number;
}

/** The entries that a host would hold, and the verdict on each file that was read under them, whoever asked for it. */
export class HeldSkills {
  /** By the skill's directory, and then by its URI: entries that are not named `SKILL.md` may share a directory. */
  private readonly held = new Map<string, Map<string, Held>>();
  private listingBegan = 0;

  push(seen: Seen<Reply>): SkillRead[] {
    const { message, exchange, asked, text } = seen;
    if (message.kind !== 'result' || exchange?.from !== 'client' || !isFinal(message.result)) return [];
    const { result } = message;
    const uri = asString(asked?.params.uri) ?? '';
    if (exchange.method === 'resources/read') return this.read(uri, result, seen);
    if (exchange.method === DIRECTORY_READ) this.directory(uri, result, seen);
    else if (exchange.method === SKILLS_GET) this.hold(result.skill, textAt(text, ['result', 'skill']) ?? '', seen);
    else if (exchange.method === LISTS.skills.method && !seen.deliberate) this.page(result, seen);
    return [];
  }

  /** The skills that a file belongs to, the nearest first: a nested skill's files are the enclosing one's too. */
  around(uri: string, conn: number): Skill[] {
    return this.holding(uri, conn).map(({ skill }) => skill);
  }

  isListed(uri: string, conn: number): boolean {
    const held = this.find(uri);
    return held?.listed !== undefined && held.came.conn === conn;
  }

  /** `current` is the connection that now speaks for the server. */
  view(uri: string, current = 0): SkillView | null {
    const held = this.find(uri);
    if (!held) return null;
    const { text: entry, came, reads, directories } = held;
    const earlier = came.conn < current;
    return { entry, reply: came.reply, earlier, reads: [...reads.values()], directories: [...directories.values()] };
  }

  private find(uri: string): Held | undefined {
    return this.held.get(rootOfSkill(uri))?.get(uri);
  }

  /** A server that was started again may have other files, so an entry speaks only for its own connection. */
  private holding(uri: string, conn: number): Held[] {
    if (this.held.size === 0) return [];
    const roots = new Set([rootOfSkill(uri), ...directoriesAbove(uri)]);
    return [...roots]
      .flatMap((root) => [...(this.held.get(root)?.values() ?? [])])
      .filter(({ came, skill }) => came.conn === conn && belongsTo(skill, uri));
  }

  private hold(value: unknown, text: string, { event }: Seen): Held | undefined {
    const uri = asString(asObject(value).uri);
    if (!uri) return undefined;
    const root = rootOfSkill(uri);
    const known = this.find(uri);
    const held = known?.text === text ? known : new Held(text);
    // Even an equal text is replaced, since the old one keeps its whole frame in memory.
    held.text = text;
    held.came = { reply: event.seq, conn: event.conn, masked: event.masked === true };
    this.held.set(root, (this.held.get(root) ?? new Map<string, Held>()).set(uri, held));
    return held;
  }

  private page({ skills, nextCursor }: JsonObject, seen: Seen): void {
    const { text, event, asked } = seen;
    if (!Array.isArray(skills)) return;
    if (cursorOf(asked) === undefined) this.listingBegan = event.seq;
    for (const child of childrenAt(text, ['result', 'skills'])) {
      const held = this.hold(asArray(skills)[Number(child.key)], sliceOf(text, child), seen);
      if (held) held.listed = event.seq;
    }
    if (typeof nextCursor === 'string') return;
    for (const some of this.held.values())
      for (const [uri, { listed = Infinity }] of some) if (listed < this.listingBegan) some.delete(uri);
  }

  private read(uri: string, result: JsonObject, { event }: Seen): SkillRead[] {
    const holders = this.holding(uri, event.conn);
    if (holders.length === 0) return [];
    const { contents, index } = contentsFor(result, uri);
    if (contents.mimeType === DIRECTORY_TYPE) return [];
    return holders.map(({ skill, came, reads }) => {
      const verdict = verifySkillFile(skill, uri, contents, { entry: came.masked, file: event.masked });
      reads.set(uri, { uri, reply: event.seq, verdict });
      return { skill, uri, verdict, contents, index };
    });
  }

  private directory(uri: string, { resources, nextCursor }: JsonObject, { event, asked }: Seen): void {
    const found = asArray(resources)
      .map(asObject)
      .map((each) => ({ uri: asString(each.uri) ?? '', folder: each.mimeType === DIRECTORY_TYPE }));
    for (const { directories } of this.holding(`${uri}/child`, event.conn)) {
      const before = cursorOf(asked) === undefined ? [] : (directories.get(uri)?.entries ?? []);
      directories.set(uri, { uri, entries: before.concat(found), nextCursor: asString(nextCursor) });
    }
  }
}
