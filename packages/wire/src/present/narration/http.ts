// A sentence for each HTTP exchange that carries no frame of its own: signing in, streams and second tries.
import type { EventOf } from '../../events.ts';
import type { Row } from '../../folds/row.ts';
import { named, short, type Telling, tell } from './phrases.ts';

/** What the client does, and the fields of the answer that matter. */
type Deed = [deed: string, ...fields: string[]];

const REGISTERS: Deed = ['The client registers with the authorization server, to get an id of its own', 'client_id'];

/** By the purpose that was recorded. */
const SIGN_IN = new Map<string, Deed>([
  [
    'resource metadata',
    [
      'The server wants a token, so the client reads its metadata to learn who issues them',
      'authorization_servers',
      'scopes_supported',
    ],
  ],
  [
    'authorization server metadata',
    [
      'The client asks the authorization server where a person signs in and where tokens are issued',
      'authorization_endpoint',
      'token_endpoint',
    ],
  ],
  ['client registration', REGISTERS],
  ['registration', REGISTERS],
  [
    'token',
    [
      'The client asks the authorization server for an access token, which no model ever sees',
      'access_token',
      'scope',
      'expires_in',
    ],
  ],
  [
    'token refresh',
    [
      'The client trades its refresh token for a new access token, without troubling the person',
      'access_token',
      'expires_in',
    ],
  ],
  [
    'token exchange',
    [
      'The client trades the person’s company identity for a grant that this server’s issuer accepts',
      'issued_token_type',
    ],
  ],
  ['revocation', ['The client signs out, by asking the authorization server to revoke its token']],
]);

export const isForSignIn = ({ kind, text = '' }: Row): boolean =>
  kind === 'http' && SIGN_IN.has(text.split(' · ')[0] ?? '');

function deedOf({ method, purpose, url }: EventOf<'http-request'>, server: string): string {
  if (purpose === 'again, with credentials')
    return `The client sends the refused request to ${server} again, now with its token in a header`;
  if (purpose?.startsWith('resumes'))
    return `The client reopens a broken stream from ${server}, naming the last event that it got`;
  if (purpose?.startsWith('redirected')) return `The client follows a redirect to ${named(url)}`;
  if (method === 'GET') return `The client asks for a stream on which ${server} can send messages of its own`;
  if (method === 'DELETE') return `The client tells ${server} that their session is over`;
  return `The client makes an HTTP ${named(method, 'request')} to ${named(url)}${purpose ? ` (${short(purpose)})` : ''}`;
}

export function tellHttp(request: EventOf<'http-request'>, status: number | undefined, server: string): Telling {
  const [deed = deedOf(request, server), ...fields] = SIGN_IN.get(request.purpose ?? '') ?? [];
  return tell(
    `${deed}; ${status === undefined ? 'no answer is recorded' : `the answer is HTTP ${status}`}.`,
    ...fields,
  );
}
