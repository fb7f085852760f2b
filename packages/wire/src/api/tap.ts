// Taps and their breakpoints, as the page sees them.
import type { Target } from '../events.ts';
import type { Breakpoint, BreakpointState, Decision } from '../tap/breakpoint.ts';
import type { Need, Values } from './servers.ts';

export interface TapState {
  /** What the host calls itself. */
  host?: string;
  /** Where a tap of an HTTP server listens. */
  url?: string;
  /** How the server's process ended, such as "exited 1". */
  exit?: string;
  /** How many frames wait for the person. */
  held: number;
  /** Grows whenever the breakpoints or the held frames may have changed. */
  version: number;
}

/** What to change so that a host reaches one of its servers through a tap. */
export interface TapSnippet {
  /** For an HTTP server: the command line that runs its tap. */
  run?: string;
  text: string;
  /** `entry` replaces the server's entry; `members` only the members that it names; `new` goes in any host's config. */
  kind: 'entry' | 'members' | 'new';
  file?: string;
  /** It has masks, in whose places the person's own values must stay. */
  masked: boolean;
}

/** The connection that "Try in the workbench" would make. */
export interface TryPlan {
  /** With its secrets masked. */
  target: Target;
  /** The saved or discovered server that its secrets and settings come from. */
  source?: string;
  /** The revision of the recording, which it is pinned to. */
  revision?: string;
  needs: Need[];
}

export interface TapCommands {
  tapSnippet(input: { listed: string }): TapSnippet;
  breakpoints(input: { server: string }): BreakpointState;
  setBreakpoints(input: { server: string; breakpoints: Breakpoint[] }): BreakpointState;
  decideHeld(input: { server: string; seq: number; decision: Decision }): BreakpointState;
  /** Nothing starts. */
  planTry(input: { server: string; call: number }): TryPlan;
  /** Connects as `planTry` said, and gives the new tab and the call's params. The call is not sent. */
  tryCall(input: { server: string; call: number; values: Values }): { server: string; params: string };
}
