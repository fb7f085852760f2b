// Signing in, as the page and the command line see it.

/** What the person configured for one server's sign-in. */
export interface OAuthSettings {
  clientId?: string;
  clientSecret?: string;
  clientMetadataUrl?: string;
  scopes?: string[];
}

export interface SignInState {
  status: 'needed' | 'signed-in';
}

export interface SignInCommands {
  signIn(input: { server: string }): void;
}
