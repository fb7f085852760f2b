import { messageOf, type PlacedSecret } from '@wirebench/wire';
import type { Masker } from '../recording/masker.ts';
import { announce, sweepTaps } from './announcement.ts';
import { Breakpoints } from './breakpoints.ts';
import { serveControl } from './control.ts';
import { TapLog } from './tap-log.ts';
import { Witness } from './witness.ts';

export interface TapOptions {
  /** A new file to record to, in place of one in the home folder. */
  record?: string;
  secrets?: PlacedSecret[];
  /** Hears of trouble with the recording, which never stops the traffic. */
  warn: (text: string) => void;
}

/** What both kinds of tap have: a recording, breakpoints, and a way for a bridge to find them. */
export class Tap {
  readonly log: TapLog;
  readonly witness: Witness;
  readonly breakpoints: Breakpoints;
  private readonly control?: ReturnType<typeof serveControl>;

  /** `url` is where it listens, if it does. */
  constructor(masker: Masker, url: string | undefined, { record, warn }: TapOptions) {
    const { pid } = process;
    this.log = new TapLog(masker, { pid, url }, record, warn);
    this.witness = new Witness(this.log);
    this.breakpoints = new Breakpoints(this.log, this.witness);
    try {
      this.control = serveControl(this.breakpoints);
    } catch (error) {
      this.log.record({ type: 'note', text: `This tap takes no breakpoints: ${messageOf(error)}` });
    }
    const { socket, token } = this.control ?? {};
    announce(this.log.id, { pid, recording: this.log.file.path, socket, token });
  }

  close(): void {
    this.log.close();
    this.control?.close();
    announce(this.log.id, { pid: process.pid, recording: this.log.file.path, ended: true });
    sweepTaps();
  }
}
