import type { Header, SignInState } from '@wirebench/wire';
import type { Client } from '../client.ts';
import type { Authorizer, Challenge } from '../http/authorizer.ts';
import type { Trouble } from '../transports/transport.ts';

/** How the program around the engine takes part in a sign-in. */
export interface SignInHooks {
  open?(link: string): void;
}

export class SignIn implements Authorizer {
  state?: SignInState;
  waiting = false;

  constructor(
    readonly client: Client,
    readonly url: string,
  ) {}

  headers(): Header[] {
    return [];
  }

  responded(): void {}

  mends(): boolean {
    return false;
  }

  async challenged({ status }: Challenge): Promise<Trouble | undefined> {
    return {
      kind: 'sign-in',
      httpStatus: status,
      message: `The server answered HTTP ${status}: it needs credentials. Pass them with --header "Authorization: Bearer …".`,
    };
  }

  /** Called when the client closes. */
  close(): void {}
}
