// What each probe must get back, and the words for what it got instead.
import {
  asArray,
  asObject,
  type Era,
  HEADER_MISMATCH,
  INVALID_PARAMS,
  METHOD_NOT_FOUND,
  type Reply,
  UNSUPPORTED_REVISION,
} from '@wirebench/wire';
import type { Rule } from '../rule.ts';
import { quote } from '../words.ts';
import { NO_SUCH_REVISION, PROBES, type ProbeName } from './probes.ts';
import { R } from './rules.ts';

interface Wanted {
  rule: Rule;
  /** Any of these error codes; the first is the one to advise. With none, the body does not matter. */
  codes?: number[];
  status?: number;
}

const WANTED: Record<ProbeName, (era: Era) => Wanted> = {
  'unknown-method': (era) => ({
    rule: R['probe-unknown-method'],
    codes: [METHOD_NOT_FOUND],
    status: era === 'modern' ? 404 : undefined,
  }),
  'bad-cursor': () => ({ rule: R['probe-bad-cursor'], codes: [INVALID_PARAMS] }),
  'missing-capabilities': () => ({ rule: R['probe-missing-meta'], codes: [INVALID_PARAMS], status: 400 }),
  // With no version in the body, the header's matches nothing either.
  'missing-meta': () => ({ rule: R['probe-missing-meta'], codes: [INVALID_PARAMS, HEADER_MISMATCH], status: 400 }),
  'unsupported-version': () => ({ rule: R['probe-unsupported-version'], codes: [UNSUPPORTED_REVISION], status: 400 }),
  origin: () => ({ rule: R['probe-origin'], status: 403 }),
  'method-header': () => ({ rule: R['probe-header-mismatch'], codes: [HEADER_MISMATCH], status: 400 }),
  'version-header': (era) => ({
    rule: R['probe-version-header'],
    codes: era === 'modern' ? [HEADER_MISMATCH, UNSUPPORTED_REVISION] : undefined,
    status: 400,
  }),
  negotiation: () => ({ rule: R['probe-unsupported-version'] }),
};

/** How a probe was answered. An HTTP refusal may come with no frame. */
export interface Answer {
  method: string;
  reply?: Reply;
  status?: number;
}

/** These say nothing about the probe: a gate in front of the server turned it away. */
const TURNED_AWAY = new Set([401, 429]);

const inWords = (status: number | undefined, body: string | undefined) =>
  [status !== undefined && `HTTP ${status}`, body].filter(Boolean).join(' and ');

/** The rule that an answer breaks, with the message and the member of the reply that is at fault. */
export function verdict(
  name: ProbeName,
  era: Era,
  { method, reply, status }: Answer,
): { rule: Rule; message: string; path?: string[] } | undefined {
  const { rule, codes, status: wantedStatus } = WANTED[name](era);
  const sent = `${PROBES[name].what} (${method})`;
  if (TURNED_AWAY.has(status ?? 0)) return undefined;
  if (name === 'negotiation') {
    if (reply?.kind !== 'result' || reply.result.protocolVersion !== NO_SUCH_REVISION) return undefined;
    const message = `The server agreed to the unsupported protocol version ${NO_SUCH_REVISION}: initialize echoes whatever is asked for.`;
    return { rule, message, path: ['result', 'protocolVersion'] };
  }
  const error = reply?.kind === 'error' ? reply.error : undefined;
  const rightCode = !codes || codes.some((code) => code === error?.code);
  const rightStatus = status === undefined || wantedStatus === undefined || status === wantedStatus;
  const wanted = inWords(status === undefined && codes ? undefined : wantedStatus, codes && `error ${codes[0]}`);
  const must = rule.severity === 'error' ? 'must' : 'should';
  if (reply?.kind === 'result')
    return { rule, message: `The server accepted ${sent}; it ${must} answer with ${wanted}.`, path: ['result'] };
  if (!rightCode || !rightStatus) {
    const got = inWords(status, error ? `error ${quote(error.code)}` : codes && 'no JSON-RPC error');
    const message = `The server answered ${sent} with ${got}; it ${must} answer with ${wanted}.`;
    return { rule, message, path: error && !rightCode ? ['error', 'code'] : undefined };
  }
  if (name !== 'unsupported-version' || asArray(asObject(error?.data).supported).length > 0) return undefined;
  const message = `The server refused ${sent} without listing its versions in error.data.supported.`;
  return { rule, message, path: ['error'] };
}
