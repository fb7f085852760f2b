// The harmless wrong requests of a check. The runner sends them, and the rules judge their replies by name.
import { type Header, type JsonObject, LISTS, type ListKind, META, MODERN_REVISION } from '@wirebench/wire';
import { STRUCTURED } from '../rule.ts';

/** What a probe needs to know of the server. */
export interface ProbeSetting {
  revision: string;
  transport: 'stdio' | 'streamable' | 'sse';
  /** The lists that the server has answered. The first stands as a request with no effect. */
  lists: ListKind[];
  /** The server names a legacy revision beside the modern one. */
  dual: boolean;
}

export interface ProbeRequest {
  method: string;
  params?: JsonObject;
  /** Set in the era's own `_meta`, or with undefined taken from it; null sends no `_meta` at all. */
  meta?: Record<string, string | undefined> | null;
  /** An empty value removes the header. */
  headers?: Header[];
  /** It could change the session, so it gets a connection of its own. */
  apart?: true;
}

interface Probe {
  /** Completes "The server accepted …". */
  what: string;
  /** None where the specification does not say what must happen. */
  requests(setting: ProbeSetting): ProbeRequest[];
}

export const NO_SUCH_REVISION = '1900-01-01';
/** RFC 2606 keeps this name from ever being a site. It is only a header's value, and is never contacted. */
export const FOREIGN_ORIGIN = 'https://wirebench-probe.invalid';
const VERSION_HEADER = 'MCP-Protocol-Version';
const FIRST_WITH_VERSION_HEADER = STRUCTURED;

const isModern = ({ revision }: ProbeSetting) => revision >= MODERN_REVISION;

export function harmlessMethod(setting: ProbeSetting): string {
  const [list] = setting.lists;
  if (list) return LISTS[list].method;
  return isModern(setting) ? 'server/discover' : 'ping';
}

const harmless = (setting: ProbeSetting, applies: boolean, wrong: Partial<ProbeRequest>) =>
  applies ? [{ method: harmlessMethod(setting), ...wrong }] : [];

export const PROBES = {
  'unknown-method': { what: 'an unknown method', requests: () => [{ method: 'wirebench/no-such-method' }] },
  'bad-cursor': {
    what: 'a cursor that it never gave out',
    requests: (at) =>
      at.lists.map((kind) => ({ method: LISTS[kind].method, params: { cursor: 'wirebench-no-such-cursor' } })),
  },
  'missing-capabilities': {
    what: `a request without ${META.capabilities} in _meta`,
    requests: (at) => harmless(at, isModern(at), { meta: { [META.capabilities]: undefined } }),
  },
  'unsupported-version': {
    what: `a request for the protocol version ${NO_SUCH_REVISION}`,
    requests: (at) => harmless(at, isModern(at), { meta: { [META.revision]: NO_SUCH_REVISION } }),
  },
  'missing-meta': {
    what: 'a request without _meta',
    // A server of both eras may take such a request for a legacy one.
    requests: (at) => harmless(at, isModern(at) && !at.dual, { meta: null }),
  },
  origin: {
    what: `a request with the foreign Origin ${FOREIGN_ORIGIN}`,
    requests: (at) => harmless(at, at.transport !== 'stdio', { headers: [['Origin', FOREIGN_ORIGIN]] }),
  },
  'method-header': {
    what: 'an Mcp-Method header that differs from the method in the body',
    requests: (at) =>
      harmless(at, isModern(at) && at.transport === 'streamable', {
        headers: [['Mcp-Method', at.lists[0] === 'prompts' ? LISTS.tools.method : LISTS.prompts.method]],
      }),
  },
  'version-header': {
    what: `the ${VERSION_HEADER} header ${NO_SUCH_REVISION}`,
    requests: (at) =>
      harmless(at, at.transport === 'streamable' && at.revision >= FIRST_WITH_VERSION_HEADER, {
        headers: [[VERSION_HEADER, NO_SUCH_REVISION]],
      }),
  },
  negotiation: {
    what: `an initialize request for the protocol version ${NO_SUCH_REVISION}`,
    requests: (at) =>
      isModern(at)
        ? []
        : [
            {
              method: 'initialize',
              params: {
                protocolVersion: NO_SUCH_REVISION,
                capabilities: {},
                clientInfo: { name: 'wirebench', version: 'probe' },
              },
              headers: [['Mcp-Session-Id', '']],
              apart: true,
            },
          ],
  },
} satisfies Record<string, Probe>;

export type ProbeName = keyof typeof PROBES;
export const PROBE_NAMES = Object.keys(PROBES) as ProbeName[];

/** The `experiment` link of a probe's frame. */
export const probeLink = (name: ProbeName): string => `probe:${name}`;
