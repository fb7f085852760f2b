import type { IncomingMessage, ServerResponse } from 'node:http';
import { messageOf } from '@wirebench/wire';
import type { TapLog } from '../tap-log.ts';
import { plainReply } from './response-relay.ts';
import type { SignInRoutes } from './sign-in-routes.ts';
import type { Upstream } from './upstream.ts';

export const RESOURCE_METADATA = '/.well-known/oauth-protected-resource';
/** Under this path, the tap stands in for the authorization server. */
export const STAND_IN = '/wirebench-sign-in/';

const REDIRECTING = new RegExp(`^${STAND_IN}\\w+/(authorize|callback/[\\w-]+)(\\?|$)`);

/** The two steps of a sign-in that the person's browser takes. Both only redirect. */
export const isBrowsersStep = ({ url = '' }: IncomingMessage): boolean => REDIRECTING.test(url);

/** Picks out the requests that belong to a host's sign-in. What answers them is loaded with the first. */
export class SignInFront {
  /** Where the server last said that its metadata is. */
  named?: string;
  private routes?: Promise<SignInRoutes>;

  constructor(
    readonly upstream: Upstream,
    readonly log: TapLog,
  ) {}

  challenge(value: string, origin: string): string {
    return value.replace(
      /\b(resource_metadata\s*=\s*)(?:"([^"]*)"|([^\s,]+))/i,
      (_, lead: string, quoted?: string, bare?: string) => {
        this.named = quoted ?? bare;
        return `${lead}"${origin}${RESOURCE_METADATA}${this.upstream.url.pathname.replace(/\/$/, '')}"`;
      },
    );
  }

  takes(request: IncomingMessage, response: ServerResponse): boolean {
    const [path = ''] = (request.url ?? '').split('?');
    if (!path.startsWith(RESOURCE_METADATA) && !path.includes(STAND_IN)) return false;
    this.routes ??= import('./sign-in-routes.ts').then(({ SignInRoutes }) => new SignInRoutes(this));
    this.routes
      .then((routes) => routes.serve(request, response))
      .catch((error: unknown) => {
        const message = this.log.masker.text(messageOf(error));
        this.log.record({ type: 'failure', kind: 'sign-in', message });
        if (response.headersSent) response.destroy();
        else plainReply(response, 502, message);
      });
    return true;
  }
}
