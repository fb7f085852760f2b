// Choosing a server: typed, saved, or found in a host's config.
import type { Target } from '../events.ts';
import type { TlsFiles } from '../server-spec.ts';
import type { OAuthSettings } from './sign-in.ts';

/** The programs whose configs are read, by the name that `--config-format` takes. */
export const HOSTS = {
  'claude-desktop': 'Claude Desktop',
  'claude-code': 'Claude Code',
  cursor: 'Cursor',
  vscode: 'VS Code',
  windsurf: 'Windsurf',
  gemini: 'Gemini CLI',
  zed: 'Zed',
  codex: 'Codex',
  inspector: 'MCP Inspector',
  registry: 'MCP Registry',
  wirebench: 'Wirebench',
} as const;
export type Host = keyof typeof HOSTS;
export const isHost = (name: unknown): name is Host => typeof name === 'string' && Object.hasOwn(HOSTS, name);

/** The three ways in which a `$` is read, in a file that could be any host's. */
export const DOLLAR_READINGS = [
  ['claude-code', 'fills in ${NAME}'],
  ['gemini', 'fills in $NAME and ${NAME}'],
  ['claude-desktop', 'leaves them as written'],
] as const satisfies [Host, string][];

/** Whether pasted text is JSON or TOML settings, and not a command line or a URL. */
export const isConfigText = (text: string): boolean =>
  /^(```\w*\s*)?(\{|\/[/*]\s|"[^"\n]*"\s*:)/.test(text.trimStart()) || /^[ \t]*\[mcp_servers[.\]]/m.test(text);

/** A value that a config leaves to the person. */
export interface Need {
  name: string;
  description?: string;
  secret?: boolean;
  choices?: string[];
  /** The server can start without an answer: with `default`, or else without this setting. */
  optional?: boolean;
  default?: string;
}

export type Values = [name: string, value: string][];

export interface ListedServer {
  /** Stands for the entry as it was read, so what starts is what was shown. */
  id: string;
  name: string;
  /** Tells apart entries of one name: a project's folder, or one way to reach a registry's server. */
  variant?: string;
  disabled: boolean;
  /** With its secrets masked. An entry that cannot be used has a `problem` instead. */
  target?: Target;
  problem?: string;
  /** The fields whose `$` means one thing to one host and another to the next, while the host is not known. */
  unclear: string[];
  needs: Need[];
  notes: string[];
}

export interface ConfigListing {
  host?: Host;
  file?: string;
  problem?: string;
  servers: ListedServer[];
}

/** A file by its path, or text that was pasted or dropped, with the name that it had. */
export interface ConfigSource {
  path?: string;
  text?: string;
  format?: Host;
}

/** A server in the common `mcpServers` shape, as it is saved and edited. Texts may hold `${env:NAME}`. */
export interface ServerEntry {
  type?: 'http' | 'sse';
  command?: string;
  args?: string[];
  cwd?: string;
  env?: Record<string, string>;
  url?: string;
  headers?: Record<string, string>;
  tls?: TlsFiles;
  oauth?: OAuthSettings;
  protocolVersion?: string;
  /** In milliseconds, as is `connectionTimeout`. */
  requestTimeout?: number;
  connectionTimeout?: number;
}

export interface ServerForm {
  name: string;
  /** With masks for its secrets. A mask that comes back stands for the value that it hid. */
  entry: ServerEntry;
}

/** What the editor was opened on: a listed server, an open one, a typed line, or with none of these nothing. */
export interface FormOrigin {
  line?: string;
  listed?: string;
  server?: string;
}

/** The open server's id, or what must be asked first. Ask again with `values`. */
export type Opened = { server: string } | { needs: Need[] };

export interface ServerCommands {
  /** `line` is a command line or a URL; without it, the demo server. Gives the server's id. */
  add(input: { line?: string }): string;
  /** The saved servers, and those in the usual places for this user and folder. Nothing starts. */
  listServers(input: object): { saved: ConfigListing; found: ConfigListing[]; named?: ConfigSource };
  readConfig(input: ConfigSource): ConfigListing;
  openListed(input: { listed: string; values?: Values }): Opened;
  serverForm(input: FormOrigin): ServerForm;
  /** Opens a new tab with a new recording; the tab of `server` closes. */
  connectForm(input: FormOrigin & ServerForm & { values?: Values }): Opened;
  /** Changes the saved server that the form was opened on, or else adds one. */
  saveForm(input: FormOrigin & ServerForm): void;
  duplicateSaved(input: { name: string }): void;
  removeSaved(input: { name: string }): void;
}
