// An open server's saved-calls file: where it is, and what the page puts in it.
import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import {
  comparable,
  entryNamed,
  homeFolder,
  type OpenedFile,
  Refusal,
  SavedFile,
  StoredJson,
  variablesIn,
  Withholding,
  withHome,
  withoutSuspects,
} from '@wirebench/engine';
import {
  asObject,
  asString,
  type Call,
  type ChosenExpectations,
  callTitle,
  cutTo,
  formatPath,
  heldJson,
  isUnderWay,
  kindOf,
  parsePath,
  recordedCall,
  type SaveDraft,
  savedCallText,
  uniqueNames,
  valuesAt,
  whyNotRepeatable,
} from '@wirebench/wire';
import { serverKey } from '../server/server-key.ts';
import type { OpenServer } from '../server/workbench.ts';

const MOST_VALUES = 200;
const EXCERPT_CHARS = 120;

const choices = new StoredJson('saved-call-files.json', 1);

/** The values of a reply that hold no others. */
function* leavesOf(reply: string): Generator<SaveDraft['values'][number]> {
  for (const { path, text } of valuesAt(reply, parsePath('**'))) {
    const inner = heldJson(text) ?? text;
    const holds = (kindOf(inner) === 'object' || kindOf(inner) === 'array') && !/^.\s*.$/.test(inner);
    if (!holds) yield { path: formatPath(path), excerpt: cutTo(text, EXCERPT_CHARS) };
  }
}

export class ServerCalls {
  private cached?: { stamp: string; file: OpenedFile };

  constructor(private readonly server: OpenServer) {}

  place(): { path: string; chosen: boolean } {
    const chosen = asString(asObject(choices.read().servers)[this.key]);
    if (chosen !== undefined) return { path: chosen, chosen: true };
    const digest = createHash('sha256').update(this.key).digest('hex').slice(0, 12);
    return { path: join(homeFolder(), 'saved-calls', `${digest}.json`), chosen: false };
  }

  file(): SavedFile {
    const { path, chosen } = this.place();
    return new SavedFile(path, chosen ? undefined : 0o600);
  }

  /** The page asks often, and the person may edit the file at any time. */
  read(): OpenedFile {
    const file = this.file();
    const { ino, ctimeMs, size } = statSync(file.path, { throwIfNoEntry: false }) ?? {};
    const stamp = `${file.path} ${ino} ${ctimeMs} ${size}`;
    if (this.cached?.stamp !== stamp) this.cached = { stamp, file: file.read() };
    return this.cached.file;
  }

  /** A file that holds anything but saved calls is refused, and so is never written to. */
  async choose(typed: string | undefined): Promise<void> {
    const path = typed?.trim() ? resolve(withHome(typed.trim(), homedir())) : undefined;
    if (path !== undefined) {
      if (!statSync(dirname(path), { throwIfNoEntry: false })?.isDirectory())
        throw new Refusal(`There is no folder ${dirname(path)}.`);
      new SavedFile(path).read();
    }
    await choices.update((stored) => (stored.servers = { ...asObject(stored.servers), [this.key]: path }));
  }

  draft(seq: number): SaveDraft {
    const call = this.ended(seq);
    const { recorder } = this.server.client;
    const { reply } = recordedCall(recorder, call, '').expect;
    const values: SaveDraft['values'] = [];
    for (const leaf of reply ? leavesOf(reply) : []) if (values.push(leaf) > MOST_VALUES) break;
    return {
      name: uniqueNames(this.read().entries.map((entry) => entry.call.name))(withoutSuspects(callTitle(call))),
      refused: whyNotRepeatable(recorder, call),
      hasReply: reply !== undefined,
      isError: call.status === 'error' || call.status === 'tool-error',
      ms: call.serverMs,
      values: values.slice(0, MOST_VALUES),
      moreValues: values.length > MOST_VALUES,
    };
  }

  async save(seq: number, name: string, chosen: ChosenExpectations): Promise<string[]> {
    const { recorder } = this.server.client;
    const { masker } = recorder;
    const call = this.ended(seq);
    const refused = whyNotRepeatable(recorder, call);
    if (refused) throw new Refusal(`This call cannot be saved. ${refused}`);
    const withholding = new Withholding(masker, this.read().source.text);
    const saved = withholding.from(recordedCall(recorder, call, masker.text(name.trim())));
    const reply = saved.expect.reply && comparable(masker, saved.expect.reply);
    const valueAt = (path: string) =>
      Array.from(valuesAt(reply ?? '{}', parsePath(path)), ({ text }) => text).slice(0, 1);
    saved.expect = {
      reply: chosen.whole ? reply : undefined,
      equals: chosen.equals.flatMap((path) => valueAt(path).map((text): [string, string] => [path, text])),
      matches: chosen.matches.map(([path, pattern]) => [path, masker.text(pattern)]),
      isError: chosen.isError,
      noFindings: chosen.noFindings || undefined,
      withinMs: chosen.withinMs,
    };
    await this.file().add([saved]);
    return variablesIn(savedCallText(saved));
  }

  written(name: string): string {
    const file = this.read();
    return this.server.client.recorder.masker.text(file.source.written(entryNamed(file, name).node));
  }

  edit(name: string, before: string, text: string): Promise<string> {
    if (this.written(name) !== before)
      throw new Refusal('This call was changed in its file while you edited it. Copy your text, and edit it again.');
    return this.file().edit(name, this.server.client.recorder.masker.text(text));
  }

  private get key(): string {
    return serverKey(this.server.spec, this.server.client.recorder.masker.target);
  }

  private ended(seq: number): Call {
    const call = this.server.client.recorder.folds.calls.byRequest.get(seq);
    if (call && !isUnderWay(call)) return call;
    throw new Refusal('Only a call that has ended can be saved.');
  }
}
