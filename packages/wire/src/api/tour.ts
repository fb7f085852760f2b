import type { Frame } from '../events.ts';
import type { Call } from '../folds/call.ts';

/** One call, made on a connection of its own that has since been closed. */
export interface EraRun {
  revision: string;
  /** Its name in the recordings folder. */
  file: string;
  /** All that crossed the wire. */
  frames: Frame[];
  call: Call;
}

export type BothEras = [modern: EraRun, legacy: EraRun];

export interface TourCommands {
  /** Gives the id of a demo server that can show every feature: an open one, or else a new one. */
  openTourServer(input: object): string;
  /** Calls a tool of the demo server once in each era. `answers` are the results for its questions, in order. */
  callInBothEras(input: { params: string; answers: string[] }): BothEras;
}
