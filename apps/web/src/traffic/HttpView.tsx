import type { EventRef } from '@wirebench/wire';
import { useEvent } from '../source/hooks.ts';
import { CopyButton } from '../ui/CopyButton.tsx';
import { OwnFailure } from '../ui/OwnFailure.tsx';
import { Visible } from '../viewer/Visible.tsx';

/** One event of an HTTP exchange: the request's head, the response's head, or how it broke off. */
export function HttpView({ eventRef }: { eventRef: EventRef }) {
  const event = useEvent(eventRef);
  if (event?.type === 'http-end' && event.error)
    return <OwnFailure failure={{ kind: 'transport', message: `The HTTP exchange ended early. ${event.error}` }} />;
  if (event?.type !== 'http-request' && event?.type !== 'http-response') return null;
  const sent = event.type === 'http-request';
  const line = sent ? `${event.method} ${event.url}` : `${event.status} ${event.statusText}`;
  return (
    <div className="detail-http mono" role="group" aria-label={sent ? 'HTTP request' : 'HTTP response'}>
      <div className="row">
        <b className={!sent && event.status >= 400 ? 'grow bad' : 'grow'}>
          <Visible text={line} />
        </b>
        <CopyButton text={() => [line, ...event.headers.map((header) => header.join(': '))].join('\n')} />
      </div>
      {event.headers.map(([name, value], index) => (
        <p key={index}>
          <span className="muted">{name}:</span> <Visible text={value} />
        </p>
      ))}
    </div>
  );
}
