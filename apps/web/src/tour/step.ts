import type { JsonPath, ListKind } from '@wirebench/wire';
import type { ReactNode } from 'react';
import type { CallEvidence } from './evidence.ts';

/** Where a step wants the person to look. */
export interface Look {
  /** The pane to outline, beside the frame. */
  pane: 'overview' | 'catalog' | 'result';
  row: number;
  /** One of that row's frames, and the places in it to mark. */
  seq?: number;
  paths: JsonPath[];
}

export interface Telling {
  text: ReactNode;
  look: Look;
}

/** A step about what Wirebench asked for by itself. */
export interface ReadingStep {
  kind: 'reading';
  title: string;
  tell(server: string): Promise<Telling>;
}

export interface CallingStep {
  kind: 'calling';
  title: string;
  item: { kind: ListKind; key: string };
  /** The arguments, given the ISBN that the search found; or the step whose call this one forks. */
  sends: { args(isbn: () => Promise<string>): object | Promise<object> } | { forks: CallingStep };
  /** Told of a call that is going well, or has ended well. */
  tell(evidence: CallEvidence): Telling | Promise<Telling>;
}

export type Step = ReadingStep | CallingStep | { kind: 'eras'; title: string };
