import type { IncomingMessage } from 'node:http';
import { messageOf } from '@wirebench/wire';
import type { Trouble } from './transport.ts';

export function networkTrouble(url: URL, error: unknown): Trouble {
  const { code } = error as NodeJS.ErrnoException;
  const messages: Record<string, string> = {
    ECONNREFUSED: `The connection to ${url.host} was refused. Check that the server is running, and on that port.`,
    ENOTFOUND: `The name ${url.hostname} could not be resolved. Check its spelling.`,
    ECONNRESET: `The connection to ${url.host} was cut before the reply was complete.`,
  };
  return {
    kind: 'transport',
    message: messages[code ?? ''] ?? `The request to ${url.host} failed: ${messageOf(error) || code}`,
  };
}

/** Why a finished response counts as no reply. `body` is its start, if that was not a frame. */
export function statusTrouble(
  { statusCode: httpStatus = 0, statusMessage, headers }: IncomingMessage,
  body: string,
): Trouble {
  const status = `HTTP ${httpStatus} ${statusMessage ?? ''}`.trim();
  if (httpStatus === 401) {
    return {
      kind: 'sign-in',
      httpStatus,
      message: `The server answered ${status}: it needs credentials. Pass them with --header "Authorization: Bearer …".`,
    };
  }
  let detail = body.trim() === '' ? '.' : `: ${body.trim().replace(/\s+/g, ' ')}`;
  if (headers.location !== undefined)
    detail = `. It redirects to ${headers.location}; connect to that URL if you trust it.`;
  else if (/html/i.test(headers['content-type'] ?? ''))
    detail = ', but an HTML page. Check the path; MCP endpoints often end in /mcp.';
  return { kind: 'transport', httpStatus, message: `The server answered ${status} with no JSON-RPC reply${detail}` };
}
