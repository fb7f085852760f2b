import {
  byteSize,
  bytesOf,
  describeExit,
  formatBytes,
  jsonProblem,
  readableText,
  readMessage,
  shellLine,
  type WireEvent,
} from '@wirebench/wire';
import { type ComponentProps, useMemo } from 'react';
import { Flagged } from '../findings/Flagged.tsx';
import { CopyButton } from '../ui/CopyButton.tsx';
import { OwnFailure } from '../ui/OwnFailure.tsx';
import { JsonView } from '../viewer/JsonView.tsx';
import { TextView } from '../viewer/TextView.tsx';
import { Visible } from '../viewer/Visible.tsx';

interface Props {
  /** Undefined while it loads. */
  event: WireEvent | undefined;
  label: string;
}

const LOADING = <output className="detail-line muted">Reading…</output>;
const HEX = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, '0'));

const notUtf8 = (event: WireEvent) => 'encoding' in event && event.encoding !== undefined;

/** An event's exact text; its bytes in hexadecimal where they are not UTF-8. */
export function textOf(event: WireEvent): string {
  if (event.type === 'spawn')
    return `${shellLine(event.command)}\nstarted as process ${event.pid}${event.variables ? `\nwith the variables ${event.variables.join(', ')}` : ''}`;
  if (event.type === 'exit')
    return `${describeExit(event.code, event.signal)}${event.asked ? ', after it was asked to stop' : ''}`;
  if (event.type === 'failure') return event.message;
  if (!('text' in event)) return '';
  return notUtf8(event) ? Array.from(bytesOf(event.text), (byte) => HEX[byte]).join(' ') : event.text;
}

function read(event: WireEvent, malformed: boolean): { text: string; json: boolean; problem?: string } {
  if (!('text' in event)) return { text: textOf(event), json: false };
  const text = readableText(event);
  if (event.type === 'noise') return { text, json: false, problem: 'The server wrote this where only frames belong.' };
  if (event.type === 'stderr' || event.type === 'note' || event.type === 'app-closed') return { text, json: false };
  if (event.type === 'host' && text === '')
    return { text: 'This step happened in the host. It is no message to or from the server.', json: false };
  if (event.type === 'host') return { text, json: event.step !== 'given' && !jsonProblem(text) };
  if (event.type === 'frame' && !malformed) return { text, json: true };
  const message = readMessage(text);
  if (message.kind !== 'malformed') return { text, json: true };
  if (event.type === 'http-body') return { text, json: message.json };
  return { text, json: message.json, problem: `This frame is ${message.problem}.` };
}

interface FormattedProps extends Props, Pick<ComponentProps<typeof Flagged>, 'findings' | 'pointed' | 'reveal'> {
  /** What its row says. Parsing a large frame again to find out would hold the page. */
  malformed: boolean;
}

export function FormattedEvent({ event, label, malformed, ...flags }: FormattedProps) {
  const content = useMemo(() => event && read(event, malformed), [event, malformed]);
  if (!event || !content) return LOADING;
  if (event.type === 'failure') return <OwnFailure failure={event} />;
  const View = content.json ? JsonView : TextView;
  return (
    <>
      {content.problem && (
        <p className="detail-line warn">
          <Visible text={content.problem} />
        </p>
      )}
      {notUtf8(event) && <p className="detail-line warn">These bytes are not UTF-8. Raw shows them as they came.</p>}
      <Flagged seq={event.seq} text={content.text} {...flags}>
        <View text={content.text} label={label} fill />
      </Flagged>
    </>
  );
}

export function RawEvent({ event, label }: Props) {
  const text = useMemo(() => event && textOf(event), [event]);
  const size = useMemo(() => (event && 'text' in event ? byteSize(event) : 0), [event]);
  if (!event || text === undefined) return LOADING;
  return (
    <>
      <div className="detail-line row muted">
        <span className="grow">
          {label} · {formatBytes(size)}
          {notUtf8(event) && ' · not UTF-8, shown as bytes'}
        </span>
        <CopyButton label={`Copy ${label.toLowerCase()}`} text={() => text} />
      </div>
      <TextView text={text} label={`Raw ${label.toLowerCase()}`} />
    </>
  );
}
