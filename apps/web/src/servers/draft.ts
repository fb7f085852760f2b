// The editor's state, and the way from an entry to it and back.
import type { OAuthSettings, ServerEntry, ServerForm, TlsFiles } from '@wirebench/wire';

/** Rows of texts: one in each for arguments, two for variables and headers. */
export type Rows = string[][];

export interface Draft {
  name: string;
  transport: 'stdio' | 'auto' | 'http' | 'sse';
  command: string;
  args: Rows;
  cwd: string;
  env: Rows;
  url: string;
  headers: Rows;
  tls: TlsFiles;
  oauth: Partial<Record<keyof OAuthSettings, string>>;
  protocol: string;
  requestSeconds: string;
  startupSeconds: string;
}

const seconds = (ms: number | undefined) => (ms === undefined ? '' : String(ms / 1000));

export const draftOf = ({ name, entry }: ServerForm): Draft => ({
  name,
  transport: entry.url === undefined ? 'stdio' : (entry.type ?? 'auto'),
  command: entry.command ?? '',
  args: (entry.args ?? []).map((arg) => [arg]),
  cwd: entry.cwd ?? '',
  env: Object.entries(entry.env ?? {}),
  url: entry.url ?? '',
  headers: Object.entries(entry.headers ?? {}),
  tls: entry.tls ?? {},
  oauth: Object.fromEntries(Object.entries(entry.oauth ?? {}).map(([key, value]) => [key, [value].flat().join(' ')])),
  protocol: entry.protocolVersion ?? '',
  requestSeconds: seconds(entry.requestTimeout),
  startupSeconds: seconds(entry.connectionTimeout),
});

function named(rows: Rows, what: string): Record<string, string> {
  const pairs = new Map<string, string>();
  for (const [typed = '', value = ''] of rows) {
    const name = typed.trim();
    if (name === '' && value === '') continue;
    if (name === '') throw new Error(`A ${what} has a value but no name.`);
    if (pairs.has(name)) throw new Error(`The ${what} ${name} is there twice. Remove one.`);
    pairs.set(name, value);
  }
  return Object.fromEntries(pairs);
}

function milliseconds(text: string): number | undefined {
  if (text.trim() === '') return undefined;
  if (!(Number(text) > 0 && Number.isFinite(Number(text))))
    throw new Error(`A timeout is a number of seconds above 0, such as 90 or 1.5, not "${text}".`);
  return Math.max(1, Math.round(Number(text) * 1000));
}

function oauthOf(typed: Draft['oauth']): OAuthSettings {
  const members = Object.entries(typed).flatMap(([key, untrimmed]): [string, unknown][] => {
    const text = untrimmed.trim();
    if (text === '') return [];
    if (key === 'scopes') return [[key, text.split(/\s+/)]];
    return [[key, key === 'callbackPort' ? Number(text) : key === 'dpop' ? text === 'true' : text]];
  });
  return Object.fromEntries(members);
}

/** Throws where the draft cannot be said as an entry. All else is checked by the bridge. */
export function formOf(draft: Draft): ServerForm {
  const { name, transport } = draft;
  if ((transport === 'stdio' ? draft.command : draft.url).trim() === '')
    throw new Error(transport === 'stdio' ? 'Give the command that starts the server.' : 'Give the server’s URL.');
  const target: ServerEntry =
    transport === 'stdio'
      ? {
          command: draft.command.trim(),
          args: draft.args.flat(),
          cwd: draft.cwd.trim(),
          env: named(draft.env, 'variable'),
        }
      : {
          type: transport === 'auto' ? undefined : transport,
          url: draft.url,
          headers: named(draft.headers, 'header'),
          tls: draft.tls,
          oauth: oauthOf(draft.oauth),
        };
  const entry = {
    ...target,
    protocolVersion: draft.protocol || undefined,
    requestTimeout: milliseconds(draft.requestSeconds),
    connectionTimeout: milliseconds(draft.startupSeconds),
  };
  return { name, entry };
}
