import {
  DIRECTORY_READ,
  type Era,
  EXTENSIONS,
  isOpeningMethod,
  LIST_KINDS,
  LISTS,
  type ListKind,
  META,
  MODERN_REVISION,
  objectText,
  setAt,
  storedFrame,
  textAt,
} from '@wirebench/wire';
import { VERSION } from '../eras.ts';
import { RecordingFile } from '../recording/recording-file.ts';
import { Refusal } from '../refusal.ts';
import { type Recorded, Requests } from './requests.ts';
import { MockTasks } from './tasks.ts';
import { Tree } from './tree.ts';

/** What a recording can answer. All of a mock's clients share it, and with it the order of repeated calls. */
export class Mock {
  readonly requests: Requests = new Requests((seq) => this.textOf(seq));
  readonly tasks = new MockTasks();
  private recording!: RecordingFile;
  private readonly trees = { plain: new Map<Recorded, Tree>(), task: new Map<Recorded, Tree>() };
  private questions = 0;

  /** Rejects with a `Refusal`. Nothing that the recording names is run or contacted. */
  static async open(path: string): Promise<Mock> {
    const mock = new Mock();
    mock.recording = await RecordingFile.open(path, mock.requests);
    const { catalog, exchanges } = mock.requests;
    if (catalog.identity) return mock;
    for (const { method, reply, from } of exchanges.bySeq.values())
      if (reply && from === 'client' && !isOpeningMethod(method)) return mock;
    await mock.close();
    throw new Refusal(`${path}: the server never answered in this recording, so there is nothing to mock.`);
  }

  close(): Promise<void> {
    return this.recording.close();
  }

  readonly textOf = (seq: number): string => storedFrame(this.recording, seq);

  eraOf(request: number): Era {
    return textAt(this.textOf(request), ['params', '_meta', META.revision]) === undefined ? 'legacy' : 'modern';
  }

  treeOf(recorded: Recorded, asTask: boolean): Tree {
    const trees = this.trees[asTask ? 'task' : 'plain'];
    const tree = trees.get(recorded) ?? new Tree(this.requests, this.textOf, recorded.seqs, asTask);
    trees.set(recorded, tree);
    return tree;
  }

  /** Counts the questions that are served, to tell which came last. */
  tick(): number {
    return ++this.questions;
  }

  /** The lists of what the recording uses but never listed. */
  get unlisted(): ListKind[] {
    const { byMethod } = this.requests;
    return LIST_KINDS.filter(
      (kind) => kind !== 'templates' && byMethod.has(LISTS[kind].use) && !byMethod.has(LISTS[kind].method),
    );
  }

  private get handshake(): string {
    const { identity } = this.requests.catalog;
    return (identity && textAt(this.textOf(identity.reply), ['result'])) ?? '{}';
  }

  /** The JSON text of the server's name and version. */
  get info(): string {
    const { handshake } = this;
    const recorded = textAt(handshake, ['_meta', META.serverInfo]) ?? textAt(handshake, ['serverInfo']);
    return recorded ?? JSON.stringify({ name: 'wirebench-mock', version: VERSION });
  }

  /** The JSON text of the recorded capabilities, or else of those that the recorded requests imply. */
  capabilities(era: Era): string {
    const recorded = textAt(this.handshake, ['capabilities']);
    if (recorded !== undefined) return era === 'modern' ? setAt(recorded, ['tasks'], undefined) : recorded;
    const used = Object.values(LISTS).filter(({ method, use }) =>
      [method, use].some((each) => this.requests.byMethod.has(each)),
    );
    const implied = new Map<string, string>(used.map(({ capability }) => [capability, '{}']));
    if (used.includes(LISTS.skills)) {
      const directoryRead = this.requests.byMethod.has(DIRECTORY_READ) || undefined;
      implied.set('extensions', JSON.stringify({ [EXTENSIONS.skills.id]: { directoryRead } }));
    }
    return objectText(implied);
  }

  /** The result of `server/discover` or `initialize`, as recorded if it is of that era. */
  introduction(era: Era, revision: string): { result: string; asRecorded: boolean } {
    const { handshake } = this;
    const version = JSON.stringify(revision);
    if (era === 'legacy' && textAt(handshake, ['protocolVersion']))
      return { result: setAt(handshake, ['protocolVersion'], version), asRecorded: true };
    if (era === 'modern' && textAt(handshake, ['supportedVersions'])?.includes(MODERN_REVISION))
      return { result: handshake, asRecorded: true };
    const result = objectText([
      era === 'modern' ? ['supportedVersions', `[${version}]`] : ['protocolVersion', version],
      ['capabilities', this.capabilities(era)],
      ['serverInfo', era === 'legacy' ? this.info : undefined],
      ['instructions', textAt(handshake, ['instructions'])],
    ]);
    return { result, asRecorded: false };
  }
}
