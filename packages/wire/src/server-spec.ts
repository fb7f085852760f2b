import type { ClientSettings } from './api.ts';
import type { OAuthSettings } from './api/sign-in.ts';
import type { Target } from './events.ts';

/** Paths of PEM files. */
export interface TlsFiles {
  /** Trusted for this server, beside the system's authorities. */
  ca?: string;
  cert?: string;
  /** Without it, the key is looked for in `cert`. */
  key?: string;
}

/** A value that is secret for where it came from, whatever it is called in the target. */
export interface PlacedSecret {
  name: string;
  value: string;
  /** The whole argument, variable, header or URL that holds it. A short value is hidden only there. */
  within: string;
}

/** How to reach a server, beyond its target. None of this is recorded. */
export interface ConnectOptions {
  /** A revision to pin; without it the era is detected. */
  protocol?: string;
  timeoutMs?: number;
  startupMs?: number;
  settings?: Partial<ClientSettings>;
  tls?: TlsFiles;
  oauth?: OAuthSettings;
  secrets?: PlacedSecret[];
}

/** One server, with every variable resolved: all that is needed to connect to it. */
export interface ServerSpec extends ConnectOptions {
  target: Target;
  /** What the person calls it. */
  name?: string;
  /** Its name among the saved servers, if it is one. */
  saved?: string;
}
