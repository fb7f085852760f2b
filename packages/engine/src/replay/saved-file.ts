// A saved-calls file on disk. Each change is made to the text as it is then, and only if the outcome can be read.
import { existsSync } from 'node:fs';
import {
  compactJson,
  formatBytes,
  SAVED_CALLS_VERSION,
  type ReplayStep,
  type SavedCall,
  standingAlone,
  savedCallText,
} from '@wirebench/wire';
import { Refusal } from '../refusal.ts';
import { MAX_BYTES, readTextFile } from '../servers/config-text.ts';
import { updateFile } from '../stored/home-file.ts';
import { accept } from './accept.ts';
import { JsoncSource, memberOf } from './jsonc-source.ts';
import type { Seen } from './replay.ts';
import { readSavedCall, readSavedCalls, type SavedCalls, type SavedEntry } from './saved-reader.ts';

const EMPTY = `{\n  "wirebench": ${SAVED_CALLS_VERSION},\n  "calls": []\n}\n`;

export interface OpenedFile extends SavedCalls {
  source: JsoncSource;
}

export function entryNamed({ entries, source }: OpenedFile, name: string): SavedEntry {
  const entry = entries.find(({ call }) => call.name === name);
  if (entry) return entry;
  throw new Refusal(`${source.label} has no call named ${JSON.stringify(name)}.`);
}

function refuseTaken({ entries }: OpenedFile, name: string): void {
  if (entries.some(({ call }) => call.name === name))
    throw new Refusal(`A saved call is already named ${JSON.stringify(name)}. Choose another name.`);
}

export class SavedFile {
  /** `mode` is for a file that is nobody else's to read. */
  constructor(
    readonly path: string,
    private readonly mode?: number,
  ) {}

  /** A file that is not there, or is blank, has no calls yet. */
  read(): OpenedFile {
    return this.parse(existsSync(this.path) ? readTextFile(this.path) : undefined);
  }

  /** Refuses calls that cannot fit, as soon as that is known. Each branch repeats the answers before its fork. */
  requireRoomFor(steps: readonly ReplayStep[]): void {
    let size = 0;
    for (const step of steps) {
      size += 'skipped' in step ? 0 : savedCallText(standingAlone(step)).length;
      if (size > MAX_BYTES)
        throw new Refusal(
          `${this.path} would be larger than ${formatBytes(MAX_BYTES)}, so it was not written. Choose calls with --only, or replay the recording itself.`,
        );
    }
  }

  add(calls: SavedCall[], ignore: readonly string[] = []): Promise<void> {
    return this.change((file) => {
      const { source } = file;
      const list = memberOf(source.root, 'calls');
      for (const { name } of calls) refuseTaken(file, name);
      if (list)
        source.change(
          list,
          new Set(),
          calls.map((call) => [undefined, savedCallText(call)]),
        );
      if (source.root && ignore.length > 0) source.change(source.root, new Set(), [['ignore', JSON.stringify(ignore)]]);
    });
  }

  /** Puts `written`, comments and all, in place of a call. Gives the name that the call then has. */
  async edit(name: string, written: string): Promise<string> {
    const edited = new JsoncSource(written.trimEnd(), 'The call');
    const call = readSavedCall(edited);
    // A comment on the last line would take in the comma that follows.
    const endsInComment = edited.root && edited.root.offset + edited.root.length < edited.text.length;
    await this.change((file) => {
      if (call.name !== name) refuseTaken(file, call.name);
      file.source.rewrite(entryNamed(file, name).node, written.trim() + (endsInComment ? '\n' : ''));
    });
    return call.name;
  }

  ignore(name: string, path: string): Promise<void> {
    return this.change((file) => {
      const { node } = entryNamed(file, name);
      const list = memberOf(node, 'ignore');
      if (list) file.source.change(list, new Set(), [[undefined, JSON.stringify(path)]]);
      else file.source.change(node, new Set(), [['ignore', JSON.stringify([path])]]);
    });
  }

  remove(name: string): Promise<void> {
    return this.change((file) => {
      const { node } = entryNamed(file, name);
      if (node.parent) file.source.change(node.parent, new Set([node]), []);
    });
  }

  accept(all: readonly Seen[]): Promise<void> {
    return this.change(({ source, entries }) => {
      const byText = new Map(entries.map(({ call, node }) => [savedCallText(call), node]));
      for (const seen of all) {
        const node = byText.get(compactJson(savedCallText(seen.call)));
        if (!node)
          throw new Refusal(
            `${JSON.stringify(seen.call.name)} was changed after it ran, so nothing is accepted. Run it again.`,
          );
        accept(source, node, seen);
      }
    });
  }

  parse(text: string | undefined): OpenedFile {
    const source = new JsoncSource(text?.trim() ? text : EMPTY, this.path);
    return { source, ...readSavedCalls(source) };
  }

  private change(edit: (file: OpenedFile) => void): Promise<void> {
    return updateFile(
      this.path,
      (text) => {
        const file = this.parse(text);
        edit(file);
        const changed = file.source.changed();
        if (Buffer.byteLength(changed) > MAX_BYTES)
          throw new Refusal(
            `${this.path} would be larger than ${formatBytes(MAX_BYTES)}, so it was left as it is. Expect parts of a large result, not the whole.`,
          );
        this.parse(changed);
        return changed;
      },
      this.mode,
    );
  }
}
