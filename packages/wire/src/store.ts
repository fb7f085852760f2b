import type { WireEvent } from './events.ts';
import type { Folds } from './folds/folds.ts';
import { readableText } from './payload.ts';

/** Where a recording's events are kept: on disk behind offsets, or in memory. */
export interface EventStore {
  read(seq: number): WireEvent;
  /** The stored size of an event, known without reading it. */
  size(seq: number): number;
}

/** A recording on disk, in memory or still being written. */
export type Recorded = EventStore & { folds: Folds };

/** An event that a view mentions: whole if it is small, else to be fetched by its `seq`. */
export interface EventRef {
  seq: number;
  event?: WireEvent;
}

const INLINE_BYTES = 128 * 1024;
export const eventRef = (store: EventStore, seq: number): EventRef =>
  store.size(seq) > INLINE_BYTES ? { seq } : { seq, event: store.read(seq) };

/** A frame as it is stored, and so with masks for secrets; `{}` where there is none. */
export function storedFrame(store: Pick<EventStore, 'read'>, seq: number | undefined): string {
  const event = seq ? store.read(seq) : undefined;
  return event?.type === 'frame' ? readableText(event) : '{}';
}
