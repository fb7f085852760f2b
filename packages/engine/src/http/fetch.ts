// The requests that are no part of MCP, such as the steps of signing in, in the shape of `fetch`.
import { Refusal } from '../refusal.ts';
import { payloadOf, type Trouble } from '../transports/transport.ts';
import { ABORTED, exchange, headersOf } from './exchange.ts';
import type { FetchOptions, Network } from './network.ts';

const MAX_BYTES = 4 * 2 ** 20;
const LIMIT_MS = 30_000;

export async function recordedFetch(
  network: Network,
  url: URL,
  init: RequestInit,
  { purpose, onBody, refuse }: FetchOptions,
): Promise<Response> {
  const { recorder } = network;
  const { target } = recorder.masker;
  const request = new Request(url, init);
  const body = request.body ? await request.text() : undefined;
  const late = AbortSignal.timeout(LIMIT_MS);
  const chunks: Buffer[] = [];
  let length = 0;
  const tooLarge: Trouble = { kind: 'limit', message: `The answer from ${url.host} is past the limit of 4 MiB.` };
  const { response, broke } = await exchange(
    network,
    {
      conn: 0,
      method: request.method,
      url,
      headers: [...request.headers],
      body,
      purpose,
      refuse,
      identify: target.transport === 'http' && target.url.startsWith(`${url.origin}/`),
      signal: init.signal ? AbortSignal.any([late, init.signal]) : late,
      recorded: (http) => body && recorder.record({ type: 'http-body', http, from: 'client', text: body }),
    },
    (_, http) => ({
      push(chunk) {
        chunks.push(chunk);
        return (length += chunk.length) > MAX_BYTES ? tooLarge : undefined;
      },
      end(complete) {
        // Part of a body could hold a token that `onBody` cannot find.
        if (!complete || length === 0) return;
        const bytes = Buffer.concat(chunks);
        onBody?.(bytes.toString());
        recorder.record({ type: 'http-body', http, from: 'server', ...payloadOf(bytes) });
      },
    }),
  );
  if (broke) {
    const silent: Trouble = { kind: 'timeout', message: `${url.host} did not answer within ${LIMIT_MS / 1000} s.` };
    const trouble = broke === ABORTED && late.aborted ? silent : broke;
    throw new Refusal(trouble.message, trouble);
  }
  const { statusCode: status = 0, statusMessage: statusText } = response;
  if (status < 200 || status > 599) throw new Refusal(`${url.host} answered with the unknown status ${status}.`);
  return new Response(length === 0 ? null : Buffer.concat(chunks), {
    status,
    statusText,
    headers: headersOf(response),
  });
}
