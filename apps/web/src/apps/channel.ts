import type { AppBridge } from '@modelcontextprotocol/ext-apps/app-bridge';
import { Allowance, type AppParty, asObject, forOfficialBridge, parseJson, SANDBOX } from '@wirebench/wire';
import { ask } from '../source/hooks.ts';

type Transport = Parameters<AppBridge['connect']>[0];
type JsonRpc = Parameters<Transport['send']>[0];

export interface Recorded {
  seq: number;
  /** With its secrets masked, for showing. */
  text: string;
}

interface Listener {
  sandbox(method: unknown, recorded: Promise<Recorded>): void;
  /** The app is past a limit, so only its teardown still passes. */
  overrun(why: string): void;
  /** Nothing more passes, since it could not be recorded. */
  broken(why: string): void;
}

const TEARDOWN_CHARS = 2000;

/** The one way between an app's sandbox and the host. All that passes is recorded, up to the app's allowance. */
export class Channel implements Transport {
  onmessage?: Transport['onmessage'];
  onclose?: () => void;
  /** The message that the bridge is being given. It calls a request's handler before the next one comes. */
  current: Promise<Recorded> = Promise.resolve({ seq: 0, text: '{}' });
  private readonly allowance = new Allowance();
  /** Set once the allowance is spent, with the id of the teardown request while that is unanswered. */
  private spent?: { teardown?: unknown };
  private readonly closed = new AbortController();

  constructor(
    private readonly app: { server: string; run: number; origin: string; frame: HTMLIFrameElement },
    private readonly listener: Listener,
  ) {}

  async start(): Promise<void> {
    addEventListener('message', (event) => this.receive(event), { signal: this.closed.signal });
  }

  async send(message: JsonRpc): Promise<void> {
    if (this.record('host', JSON.stringify(message)))
      this.app.frame.contentWindow?.postMessage(message, this.app.origin);
  }

  async close(): Promise<void> {
    if (this.closed.signal.aborted) return;
    this.closed.abort();
    this.onclose?.();
  }

  private receive({ source, origin, data }: MessageEvent<unknown>): void {
    if (source !== this.app.frame.contentWindow || origin !== this.app.origin) return;
    const { by, text } = asObject(data);
    if (typeof text !== 'string' || (by !== 'app' && by !== 'sandbox')) return;
    const recorded = this.record(by, text);
    if (!recorded) return;
    const message = asObject(parseJson(text));
    if (by === 'sandbox') return this.listener.sandbox(message.method, recorded);
    if (typeof message.method === 'string' && message.method.startsWith(SANDBOX.prefix)) return;
    this.current = recorded;
    // The bridge checks the shape, and ignores what is not JSON-RPC.
    this.onmessage?.(forOfficialBridge(message) as JsonRpc);
  }

  private admits(by: AppParty, text: string): boolean {
    const { spent } = this;
    if (spent) {
      const { id, method } = asObject(text.length < TEARDOWN_CHARS ? parseJson(text) : undefined);
      const asks = by === 'host' && method === 'ui/resource-teardown';
      const answers = by === 'app' && method === undefined && id !== undefined && id === spent.teardown;
      if (asks || answers) spent.teardown = asks ? id : undefined;
      return asks || answers;
    }
    const limit = this.allowance.spend(text.length, performance.now());
    if (!limit) return true;
    this.spent = {};
    this.listener.overrun(`Wirebench stopped the app: it is past the limit of ${limit}.`);
    return false;
  }

  private record(by: AppParty, text: string): Promise<Recorded> | undefined {
    if (this.closed.signal.aborted) return undefined;
    if (!this.admits(by, text)) return undefined;
    const { server, run } = this.app;
    return new Promise((resolve) => {
      ask(server, 'appMessage', { run, by, text }).then(
        ({ seq, masked }) => resolve({ seq, text: masked ?? text }),
        (error: Error) => this.listener.broken(`Wirebench stopped the app. ${error.message}`),
      );
    });
  }
}
