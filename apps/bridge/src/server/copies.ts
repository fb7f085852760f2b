import { type Client, frameText, withMeta } from '@wirebench/engine';
import { type Copies, copiesOf, type Header, masksIn, oneLineJson, readMessage } from '@wirebench/wire';

/** The legacy session that the latest HTTP request named, if any. */
function sessionHeader({ recorder }: Client): Header[] {
  const latest = recorder.folds.rows.inOrder.findLast(
    (row) => row.from === 'client' && row.kind !== 'http' && row.http,
  )?.http;
  const event = latest ? recorder.read(latest) : undefined;
  return event?.type === 'http-request' ? event.headers.filter(([name]) => name === 'Mcp-Session-Id') : [];
}

/** The headers of a sign-in, as masks that become shell variables. */
function tokenHeaders({ signIn }: Client): Header[] {
  const type = signIn?.state?.token?.type;
  const proof: Header[] = type === 'DPoP' ? [['DPoP', '[masked dpop_proof]']] : [];
  return type ? [['Authorization', `${type} [masked access_token]`], ...proof] : [];
}

export function copies(client: Client, method: string, unmasked: string): Copies {
  const { dialect } = client.ready();
  const { masker } = client.recorder;
  const frameOf = (params: string) =>
    frameText({ id: '1', method: JSON.stringify(method), params: withMeta(params, dialect.meta()) });
  const sent = oneLineJson(client.tasks.params(method, unmasked));
  const [params, frame] = [masker.text(sent), masker.text(frameOf(sent))];
  return copiesOf({
    target: masker.target,
    revision: dialect.revision,
    method,
    params,
    frame,
    headers: [...dialect.headers(frame, readMessage(frame)), ...sessionHeader(client)],
    secrets: masksIn(frame).filter((mask) => !sent.includes(mask)),
    credentials: tokenHeaders(client),
  });
}
