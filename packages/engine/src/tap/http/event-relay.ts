import type { Writable } from 'node:stream';
import type { Breakpoints } from '../breakpoints.ts';
import { Cutter, EVENT_END } from '../cutter.ts';
import { Lane } from '../lane.ts';

const DATA = /^data: ?(.*)$/;
const linesOf = (event: Buffer) => event.toString('latin1').split(/\r\n|\r|\n/);

/** Passes an event stream to the host as it comes, and an event at a time while one may have to be changed. */
export class EventRelay {
  readonly lane = new Lane();
  private readonly cutter: Cutter;

  /** `endpoint` moves the URL in the first event of the deprecated transport, if the stream may be of that kind. */
  constructor(
    private readonly out: Writable,
    private readonly conn: number,
    private readonly breakpoints: Breakpoints,
    private endpoint?: (url: string) => string,
  ) {
    this.cutter = new Cutter(EVENT_END, {
      wanted: () => breakpoints.armed || this.endpoint !== undefined,
      write: (bytes) => this.write(bytes),
      unit: (event) => this.event(event),
    });
  }

  push(chunk: Buffer): void {
    this.cutter.push(chunk);
  }

  /** Adds an event of the tap's own. `fields` are the lines that go before its data. */
  inject(text: string, fields = ['event: message']): void {
    const head = Buffer.from(fields.map((line) => `${line}\n`).join(''), 'latin1');
    this.cutter.insert(() => this.write(Buffer.concat([head, Buffer.from(`data: ${text}\n\n`)])));
  }

  /** Runs `finish` once all that waits has gone on. */
  end(finish: () => void): void {
    this.lane.end(() => {
      this.cutter.end();
      finish();
    });
  }

  private write(bytes: Buffer): void {
    if (this.out.writable) this.out.write(bytes);
  }

  private event(event: Buffer): void {
    const lines = linesOf(event);
    const data = lines.flatMap((line) => DATA.exec(line)?.[1] ?? []);
    if (data.length === 0) return this.write(event);
    const fields = lines.filter((line) => line !== '' && !DATA.test(line));
    const bytes = Buffer.from(data.join('\n'), 'latin1');
    const url = fields.some((line) => /^event: ?endpoint$/.test(line)) ? this.endpoint?.(bytes.toString()) : undefined;
    this.endpoint = undefined;
    if (url !== undefined && url !== bytes.toString()) return this.inject(url, fields);
    if (!this.breakpoints.armed) return this.write(event);
    this.breakpoints.offer(this.lane, {
      conn: this.conn,
      from: 'server',
      bytes,
      forward: (text) => (text === undefined ? this.cutter.insert(() => this.write(event)) : this.inject(text, fields)),
    });
  }
}
