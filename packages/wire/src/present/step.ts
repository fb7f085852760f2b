// A step of a presentation: one line of the diagram, and what is said about it.
import type { Said } from '../host/steps.ts';
import type { Arrow } from '../sequence.ts';
import { PARTS, type Part } from '../sequence-moments.ts';
import type { ExcerptLine } from './excerpt.ts';

/** What carries a step. Only `rpc` is MCP's JSON-RPC between a client and its server. */
export type Medium = 'rpc' | 'http' | 'output' | 'app' | 'model' | 'person' | 'host';

export interface StepLine extends Arrow {
  /** Names it within its recording, however that grows. */
  id: string;
  medium: Medium;
  /** What it shares with the steps that are hidden together with it. */
  kind: string;
}

export interface Told {
  sentence: string;
  /** The message, folded down to what matters, and with all that a page can show of it. */
  brief: ExcerptLine[];
  whole: ExcerptLine[];
  /** Of the message, in bytes. */
  size: number;
}

export const stepId = (seq: number, part: Part): string => `${seq}.${part}`;

export function readStepId(id: string): { seq: number; part: Part } | undefined {
  const [, digits, name] = /^(\d+)\.(\w+)$/.exec(id) ?? [];
  const part = PARTS.find((each) => each === name);
  return part && { seq: Number(digits), part };
}

export const saidId = ({ at, by }: Said): string => `${at}.${by}`;
