import { isUtf8 } from 'node:buffer';
import type { Client } from '@wirebench/engine';
import { countOf, type ListKind, type Recording, type Row, readableText, type Step, withText } from '@wirebench/wire';
import { complain, oneLine, tell } from './terminal.ts';

const EACH_KIND = 3;
const LOG_LINES = 20;
const STEADY_PROGRESS = 20;
const PROGRESS_GAP_MS = 500;
const SLOW_START_MS = 1000;

/** Tells on stderr, briefly, what the server did besides answering. The recording has all of it. */
export class Mentions {
  private seen = 0;
  private readonly counts = new Map<string, { count: number; limit: number }>();
  private readonly progress = { count: 0, at: 0 };

  constructor(private readonly client: Client) {
    client.recorder.folds.observe(({ event }) => {
      // In a flood, many lines share an event.
      const strays = event.type === 'noise' && !event.http && this.counts.get('stray line');
      if (strays) strays.count += event.text.split('\n').length - 1;
      if (event.type === 'frame' && event.encoding && !isUtf8(Buffer.from(event.text, 'base64')))
        this.some(
          'such frame',
          () => 'The server sent a frame that is not UTF-8. What cannot be read is shown as \ufffd.',
        );
    });
  }

  catchUp(): void {
    const rows = this.client.recorder.folds.rows.inOrder;
    for (let row = rows[this.seen]; row; row = rows[++this.seen]) this.row(row);
  }

  /** Shows the server's stderr if `starting` takes long. */
  async whileStarting<T>(starting: Promise<T>): Promise<T> {
    const { recorder } = this.client;
    let next: number | undefined;
    let shown = '';
    const show = (line: string) => tell(`  stderr: ${(shown = line.trimEnd())}`);
    const timer = setInterval(() => {
      const { state } = this.client;
      if (state.status !== 'connecting' || this.client.signIn?.waiting) return;
      if (next === undefined) complain('Waiting for the server to answer. Ctrl-C gives up.');
      const rows = recorder.folds.rows.inOrder;
      for (const { seq } of rows
        .slice(next)
        .filter(({ kind }) => kind === 'stderr')
        .slice(-LOG_LINES)) {
        const event = recorder.read(seq);
        if (event.type === 'stderr') show(readableText(event).slice(0, 3000));
      }
      next = rows.length;
      // A last line with no newline, such as an installer's question, is not an event yet.
      const last = state.stderr.split('\n').at(-1) ?? '';
      if (!shown.endsWith(last)) show(last);
    }, SLOW_START_MS);
    return starting.finally(() => clearInterval(timer));
  }

  listing(kind: ListKind): void {
    const { problem } = this.client.recorder.folds.catalog.listings[kind];
    if (problem) complain(oneLine(problem));
  }

  /** Gives a function that names the listed items which break the specification. Only a listing pays for the rules. */
  watchItems(): () => Promise<void> {
    const steps: Step[] = [];
    let rules: Promise<typeof import('@wirebench/rules')> | undefined;
    const load = () => (rules ??= import('@wirebench/rules'));
    this.client.recorder.folds.observe((step) => {
      if (step.exchange?.auto || step.event.type === 'ready') steps.push(step);
      // They load while the server starts.
      if (step.exchange) void load();
    });
    return async () => {
      const { Findings, SPEC_GROUPS } = await load();
      const findings = new Findings(SPEC_GROUPS);
      for (const step of steps) findings.push(step);
      for (const { item, severity, message } of findings.all)
        if (item && severity === 'error') this.some('invalid item', () => message);
    };
  }

  finish(): void {
    const { path, loss } = this.client.recorder.file;
    for (const [noun, { count, limit }] of this.counts)
      if (count > limit) complain(`${countOf(count - limit, `more ${noun}`)} in the recording, ${path}`);
    if (loss) complain(loss);
  }

  private row(row: Row): void {
    const { kind, from, method, status } = row;
    if (from === 'client') return;
    // Most of a flood is only counted, so its text is not read back.
    const text = () => withText(row, this.client.recorder).text ?? '';
    if (kind === 'stdout') this.some('stray line', () => `The server wrote to stdout what is not a frame: ${text()}`);
    else if (kind === 'malformed' && status !== 'not a frame')
      this.some('malformed frame', () => `The server sent a malformed frame (${status}): ${text()}`);
    else if (kind === 'stray' && text().startsWith('id null'))
      this.some('unknown id', () => `The server sent a reply that names no request, ${text()}`);
    else if (kind === 'stray') this.some('unknown id', () => `The server sent a reply with an unknown ${text()}`);
    else if (method === 'notifications/progress' && this.advances())
      tell(oneLine(`progress: ${status ?? ''} ${text()}`));
    else if (method === 'notifications/message' && this.admits('log message', LOG_LINES))
      tell(oneLine(`log ${status ?? ''}: ${text()}`));
  }

  private advances(): boolean {
    const { progress } = this;
    if (++progress.count > STEADY_PROGRESS && Date.now() - progress.at < PROGRESS_GAP_MS) return false;
    progress.at = Date.now();
    return true;
  }

  private some(noun: string, line: () => string): void {
    if (this.admits(noun, EACH_KIND)) complain(oneLine(line()));
  }

  private admits(noun: string, limit: number): boolean {
    const count = (this.counts.get(noun)?.count ?? 0) + 1;
    this.counts.set(noun, { count, limit });
    return count <= limit;
  }
}

export function mentionTorn({ torn }: Pick<Recording, 'torn'>): void {
  if (torn) complain('The recording’s last line is cut short, and is left out.');
}
