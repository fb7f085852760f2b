import type { Grants, Policy } from '../apps/policy.ts';
import type { AppParty, Failure } from '../events.ts';

/** One run of an app, ready for its sandbox. Its HTML and arguments are as they were sent, without masks. */
export interface OpenedApp {
  run: number;
  /** The sandbox's address, on another origin than the page's. */
  sandbox: string;
  uri: string;
  html: string;
  policy: Policy;
  /** The permissions that it asks for, by their names in `_meta.ui.permissions`. */
  permissions: string[];
  bordered: boolean;
  /** The JSON texts of Wirebench's name and version, the tool's definition, and the call's id and arguments. */
  host: string;
  tool: string;
  id: string;
  args: string;
}

/** How a call ended: the JSON text of the server's result or error, or Wirebench's own conclusion. */
export type AppOutcome = { result: string } | { error: string } | { failure: Failure };

export interface AppCommands {
  /** Starts to read the app of a tool call. Gives that call, since the server may put questions first. */
  readApp(input: { server: string; call: number }): number;
  /** Waits for `read`, and gives the app a sandbox that only the origin `page` may frame. */
  openApp(input: { server: string; call: number; read: number; page: string; grants: Grants }): OpenedApp;
  /** Records a message. Gives its `seq`, and its text as recorded if that has masks. */
  appMessage(input: { server: string; run: number; by: AppParty; text: string }): { seq: number; masked?: string };
  /** Sends the app's recorded request `asked` on to its server, as a call; or says that the person must agree first. */
  appRequest(input: { server: string; run: number; asked: number; agreed: boolean }): number | 'destructive';
  /** Settles when the call has ended. */
  appOutcome(input: { server: string; call: number }): AppOutcome;
  closeApp(input: { server: string; run: number; reason: string }): void;
}
