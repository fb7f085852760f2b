import { Client, type ClientOptions } from '@wirebench/engine';
import {
  createViews,
  messageOf,
  readHeader,
  recordedState,
  type ServerSpec,
  type ServerState,
  type Views,
  type Message,
  type WireEvent,
} from '@wirebench/wire';
import { complain } from '../cli/terminal.ts';
import { EditLoop } from '../compare/edit-loop.ts';
import { KeptTasks } from '../tasks/kept-tasks.ts';
import type { LiveFindings } from './live-findings.ts';
import { type Tab, type TabRecording, tabFindings } from './tab.ts';
import { WatchedResources } from './watched.ts';

/** A tab with a client of ours. */
export class OpenServer implements Tab {
  readonly id: string;
  readonly client: Client;
  readonly recording: TabRecording;
  readonly views: Views;
  readonly findings: LiveFindings;
  readonly editLoop: EditLoop;
  readonly keptTasks: KeptTasks;

  constructor(
    readonly spec: ServerSpec,
    options: ClientOptions,
    onEvent: (event?: WireEvent, message?: Message) => void,
    changed: () => void,
    restart: () => void,
  ) {
    const watched = new WatchedResources();
    const note = (text: string) => void this.client.recorder.record({ type: 'note', text });
    const taskKeeper = (this.keptTasks = new KeptTasks(spec, () => this.client, note));
    const onChange = (event?: WireEvent, message?: Message) => {
      watched.check(this.client);
      if (event?.type === 'ready') void this.keptTasks.read().then(changed, (error: unknown) => note(messageOf(error)));
      if (!event) this.editLoop.check();
      onEvent(event, message);
    };
    const settings = { logLevel: 'debug', ...spec.settings };
    this.client = new Client(spec.target, { ...spec, ...options, settings, live: true, onChange, taskKeeper });
    this.editLoop = new EditLoop(this.client, { restart, changed });
    const { recorder } = this.client;
    const { folds, file } = recorder;
    this.id = recorder.id;
    this.recording = {
      // Nothing but the header has been written yet.
      header: readHeader(file.read(0, file.size).toString()),
      path: file.path,
      folds,
      torn: false,
      line: (seq) => recorder.line(seq),
      read: (seq) => recorder.read(seq),
      size: (seq) => recorder.size(seq),
    };
    this.findings = tabFindings(folds, recorder.masker.target, changed, spec);
    this.views = createViews(folds, recorder, this.findings);
  }

  state(): ServerState {
    const { spec, client } = this;
    const recorded = recordedState(this.id, this.recording, this.findings);
    const watched = client.settings.watched.map((uri) => this.mask(uri));
    return {
      ...recorded,
      name: spec.name || recorded.name,
      saved: spec.saved,
      connection: client.state,
      signIn: client.signIn?.state,
      editLoop: this.editLoop.state,
      tasks: this.keptTasks.open.map((task) => ({
        ...task,
        id: this.mask(task.id),
        call: client.tasks.callOf(task.id),
      })),
      settings: { ...client.settings, watched },
      waiting: client.inbox.rounds.map(({ asked, call, method, name }) => ({ asked, call, method, name })),
      updates: watched.map((uri) => [uri, this.recording.folds.catalog.updates.get(uri) ?? 0]),
      recording: { ...recorded.recording, problem: client.recorder.file.problem },
    };
  }

  mask(text: string): string {
    return this.client.recorder.masker.text(text);
  }

  async stop(): Promise<void> {
    await this.client.close();
    const { loss } = this.client.recorder.file;
    if (loss) complain(loss);
  }

  async close(): Promise<void> {
    await this.stop();
    this.client.recorder.file.close();
  }
}
