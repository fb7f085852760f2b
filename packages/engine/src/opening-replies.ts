// What a server's reply to `server/discover` or `initialize` says about it.
import {
  asObject,
  asString,
  asStrings,
  LEGACY_REVISIONS,
  METHOD_NOT_FOUND,
  MODERN_REVISION,
  UNSUPPORTED_REVISION,
} from '@wirebench/wire';
import type { Outcome } from './pending.ts';
import type { Trouble } from './transports/transport.ts';

export const resultOf = (outcome: Outcome) =>
  outcome.kind === 'reply' && outcome.message.kind === 'result' ? outcome.message.result : undefined;
export const errorOf = (outcome: Outcome) =>
  outcome.kind === 'reply' && outcome.message.kind === 'error' ? outcome.message.error : undefined;
export const troubleOf = (outcome: Outcome) => (outcome.kind === 'failure' ? outcome.failure : undefined);

/** The revisions that a reply names, if it names any. */
export function offered(outcome: Outcome): string[] {
  const list = asObject(errorOf(outcome)?.data).supported ?? resultOf(outcome)?.supportedVersions;
  return asStrings(list);
}

export const commonLegacy = (outcome: Outcome) =>
  LEGACY_REVISIONS.find((revision) => offered(outcome).includes(revision));

export const isModern = (probe: Outcome) => resultOf(probe) !== undefined && offered(probe).includes(MODERN_REVISION);

/** Whether a reply to `initialize` is what a modern-only server would send, so that the probe's is worth waiting for. */
export function knowsNoInitialize(outcome: Outcome): boolean {
  const error = errorOf(outcome);
  const code = error?.code;
  return code === METHOD_NOT_FOUND || code === UNSUPPORTED_REVISION || /2026-|_meta/.test(JSON.stringify(error ?? {}));
}

/** The outcome as Wirebench's account of why there is no connection. */
export function refusedWith(method: string, outcome: Outcome): Trouble {
  if (outcome.kind === 'failure') return outcome.failure;
  const error = errorOf(outcome);
  const answer = error
    ? `error ${JSON.stringify(error.code)}: ${asString(error.message) ?? ''}`
    : 'a result that names no revision';
  return {
    kind: outcome.httpStatus === 401 ? 'sign-in' : 'transport',
    httpStatus: outcome.httpStatus,
    answered: true,
    message: `The server answered ${method} with ${answer}`,
  };
}

/** A GET is harmless, so any plain refusal of the POST is reason enough to try one. */
export const mayBeSse = ({ kind, cause, httpStatus = 0 }: Trouble) =>
  cause === 'old-transport' ||
  (kind === 'transport' &&
    cause !== 'revision' &&
    cause !== 'modern-error' &&
    httpStatus >= 400 &&
    httpStatus !== 403 &&
    httpStatus !== 429);
