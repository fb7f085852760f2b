// Drives a bridge's host as its page does.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Entry, type Errand, isErrand, type Phase, shellLine, textOfParts } from '@wirebench/wire';
import { Page, startBridge } from '../support/bridge.ts';
import { ownServer, tempFolder } from '../support/cli.ts';

export class Hosting extends Page {
  static async start(args?: string[], env?: NodeJS.ProcessEnv): Promise<Hosting> {
    const hosting = new Hosting(await startBridge(args, env));
    if (args) await hosting.server();
    return hosting;
  }

  /** Connects a Node script, and gives its id once it has been listed. */
  async connect(words: string[], variables = ''): Promise<string> {
    await this.until(() => this.heard[0]);
    const index = this.servers.length;
    await this.ask('add', { line: `${variables} ${shellLine([process.execPath, ...words])}` });
    return (await this.server('ready', index)).id;
  }

  /** `received` is what the server itself has noted of its calls. */
  async hosted(name: string, variables?: string) {
    const ledger = join(tempFolder(), 'ledger');
    const id = await this.connect([ownServer('hosted'), name, ledger], variables);
    return { id, received: () => readFileSync(ledger, 'utf8') };
  }

  /** Waits for a phase, or until the entries pass a test. */
  async state(wanted?: Phase | ((entries: Entry[]) => unknown)) {
    for (;;) {
      const state = await this.ask('followHost');
      const entries = state.changed.map(([, entry]) => entry);
      if (typeof wanted === 'function' ? wanted(entries) : (wanted ?? state.phase) === state.phase)
        return { ...state, entries };
      await this.ask('followHost', { after: state.version });
    }
  }

  /** The first call that waits for the person. */
  async proposed(): Promise<{ conversation: string; entry: number }> {
    const waits = (entry: Entry) => isErrand(entry) && entry.state === 'proposed';
    const { id, entries } = await this.state((all) => all.some(waits));
    return { conversation: id, entry: entries.findIndex(waits) };
  }

  /** Plays a turn of one call, and allows it. */
  async run(name: string, args: object = {}): Promise<void> {
    await this.ask('playModel', { text: '', calls: [{ name, arguments: JSON.stringify(args) }] });
    await this.ask('allowCall', await this.proposed());
  }

  /** Answers the question that a server is asking. */
  async answer(server: string, key: string, answer: object): Promise<void> {
    const { asked } = await this.until(() => this.servers.find(({ id }) => id === server)?.waiting[0]);
    await this.ask('answer', { server, asked, answers: [[key, JSON.stringify(answer)]] });
    await this.until(() => this.servers.every(({ waiting }) => waiting[0]?.asked !== asked));
  }

  /** What the model was given for each call, once it is its turn again. */
  async given(): Promise<string[]> {
    const { entries } = await this.state('model');
    return entries.filter(isErrand).map(({ given }: Errand) => textOfParts(given?.parts ?? []));
  }

  async context(turn?: number): Promise<string> {
    return this.ask('contextJson', { conversation: (await this.state()).id, turn });
  }

  async offered(turn?: number): Promise<string[]> {
    return (JSON.parse(await this.context(turn)) as { tools: { name: string }[] }).tools.map(({ name }) => name);
  }
}
