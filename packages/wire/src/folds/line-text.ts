// The text of a notification, or of a line of stderr or stray stdout. Floods are made of these, so a row keeps its
// text only if the event is too large to read again each time that it is shown.
import type { Payload } from '../events.ts';
import { type Message, readMessage } from '../message.ts';
import { readableText } from '../payload.ts';
import type { EventStore } from '../store.ts';
import type { Row } from './row.ts';
import { notificationText, preview, previewPayload } from './row-text.ts';

const LARGE = 4096;

function lineText(payload: Payload, message?: Message): string | undefined {
  if (message?.kind !== 'notification') return previewPayload(payload);
  const text = notificationText(message.method, message.params);
  return text && preview(text);
}

export const keptText = (payload: Payload, message?: Message): string | undefined =>
  payload.text.length > LARGE ? (lineText(payload, message) ?? '') : undefined;

/** The row as it is shown. */
export function withText(row: Row, store: EventStore): Row {
  const { kind } = row;
  if (row.text !== undefined || (kind !== 'notification' && kind !== 'stderr' && kind !== 'stdout')) return row;
  const event = store.read(row.seq);
  if (!('text' in event)) return row;
  return { ...row, text: lineText(event, event.type === 'frame' ? readMessage(readableText(event)) : undefined) };
}
