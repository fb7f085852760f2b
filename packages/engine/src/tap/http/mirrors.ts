import { type Header, headerIn, modernHeaders, readMessage } from '@wirebench/wire';
import { withHeaders } from './upstream.ts';

/** Changes the headers that mirror a part of the body which an edit has changed. The rest stay as the host sent them. */
export function followEdit(
  headers: Header[],
  original: string,
  edited: string,
  toolDefinition: (name: string) => string | undefined,
): Header[] {
  if (headerIn(headers, 'mcp-method') === undefined || readMessage(edited).kind === 'malformed') return headers;
  const revision = headerIn(headers, 'mcp-protocol-version') ?? '';
  const due = (text: string) => new Map(modernHeaders(revision, text, readMessage(text), toolDefinition));
  const [before, after] = [due(original), due(edited)];
  const changed = [...new Set([...before.keys(), ...after.keys()])].filter(
    (name) => before.get(name) !== after.get(name),
  );
  return withHeaders(
    headers,
    changed.map((name) => [name, after.get(name)]),
  );
}
