import type { Said } from '../host/steps.ts';

export interface HostCommands {
  /** The words of the current conversation. */
  said(input: object): Said[];
  /** The words of every kept conversation within a span of wall-clock milliseconds. */
  saidDuring(input: { from: number; to: number }): Said[];
}
