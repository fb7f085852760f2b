// All that differs between the eras in how a request is put on the wire.
import {
  type ClientSettings,
  entriesAt,
  type Era,
  EXTENSIONS,
  type Header,
  kindOf,
  META,
  type Message,
  modernHeaders,
  objectText,
  setAt,
  textAt,
} from '@wirebench/wire';
import manifest from '../../../package.json' with { type: 'json' };

export const VERSION: string = manifest.version;
export const CLIENT_INFO = JSON.stringify({ name: 'wirebench', version: VERSION });

/** What the person declares by hand wins. Tasks and skills are extensions of the modern revision only. */
function extensionsText(
  features: ClientSettings['features'],
  byHand: string | undefined,
  era: Era,
  signIn: string | undefined,
): string | undefined {
  const offered = era === 'modern' ? (['tasks', 'apps', 'skills'] as const) : (['apps'] as const);
  const own = offered.filter((name) => features.includes(name)).map((name) => EXTENSIONS[name]);
  const all = new Map([
    ...own.map(({ id, declares }): [string, string] => [id, declares]),
    ...(signIn === undefined ? [] : [[signIn, '{}'] as const]),
    ...entriesAt(byHand ?? '{}'),
  ]);
  return all.size > 0 ? objectText([...all]) : byHand;
}

export function capabilitiesText({ features, extensions }: ClientSettings, era: Era, signIn?: string): string {
  const modes = features.filter((feature) => feature === 'form' || feature === 'url');
  return objectText([
    ['elicitation', modes.length > 0 ? objectText(modes.map((mode) => [mode, '{}'])) : undefined],
    ['sampling', features.includes('sampling') ? '{"tools":{}}' : undefined],
    ['roots', features.includes('roots') ? (era === 'legacy' ? '{"listChanged":true}' : '{}') : undefined],
    ['extensions', extensionsText(features, extensions, era, signIn)],
  ]);
}

export interface Dialect {
  era: Era;
  revision: string;
  /** The `_meta` entries that every request carries. */
  meta(): [string, string | undefined][];
  headers(text: string, message: Message): Header[];
}

export interface DialectContext {
  settings(): ClientSettings;
  /** The level to ask for, if the server logs. */
  logLevel(): string | undefined;
  toolDefinition(name: string): string | undefined;
  /** The id of the authorization extension in use, if any. */
  signInExtension(): string | undefined;
}

const ownMeta = (context: DialectContext) => entriesAt(context.settings().meta ?? '{}');

export const modernDialect = (revision: string, context: DialectContext): Dialect => ({
  era: 'modern',
  revision,
  meta: () => [
    [META.revision, JSON.stringify(revision)],
    [META.clientInfo, CLIENT_INFO],
    [META.capabilities, capabilitiesText(context.settings(), 'modern', context.signInExtension())],
    [META.logLevel, JSON.stringify(context.logLevel())],
    ...ownMeta(context),
  ],
  headers: (text, message) => modernHeaders(revision, text, message, (name) => context.toolDefinition(name)),
});

export const legacyDialect = (revision: string, context: DialectContext): Dialect => ({
  era: 'legacy',
  revision,
  meta: () => ownMeta(context),
  headers: (_, message) =>
    message.kind === 'request' && message.method === 'initialize' ? [] : [['MCP-Protocol-Version', revision]],
});

/** Adds `_meta` entries to params. Whatever the person put there stays, so that what is typed is what is sent. */
export function withMeta(params: string | undefined, entries: [string, string | undefined][]): string | undefined {
  const own = params ?? '{}';
  const meta = textAt(own, ['_meta']) ?? '{}';
  if (kindOf(own) !== 'object' || kindOf(meta) !== 'object') return params;
  const taken = new Set(entriesAt(meta).map(([key]) => key));
  const added = entries.filter(([key, value]) => value !== undefined && !taken.has(key));
  return added.length === 0
    ? params
    : setAt(
        own,
        ['_meta'],
        added.reduce((text, [key, value]) => setAt(text, [key], value), meta),
      );
}
