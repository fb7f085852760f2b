import { type Failure, type JsonObject, MODERN_REVISION } from '@wirebench/wire';
import { expect, test } from 'vitest';
import { Traffic, tool } from '../test-traffic.ts';
import {
  NO_SUCH_REVISION,
  PROBE_NAMES,
  PROBES,
  type ProbeName,
  type ProbeSetting,
  probeLink,
  probes,
} from './index.ts';

const LEGACY = '2025-11-25';

interface Answer {
  status?: number;
  code?: number;
  data?: unknown;
  result?: JsonObject;
  failure?: Failure['kind'];
}

function judged(name: ProbeName, { status, code, data, result, failure }: Answer, revision = MODERN_REVISION) {
  const traffic = new Traffic({ revision, groups: [probes] });
  const http = status && traffic.add({ type: 'http-request', conn: 1, method: 'POST', url: '', headers: [] });
  const id = traffic.request('tools/list', {}, { experiment: probeLink(name), http });
  if (http && status) traffic.add({ type: 'http-response', http, status, statusText: '', headers: [] });
  if (result) traffic.result(id, result, { http });
  else if (code) traffic.error(id, code, data, { http });
  else traffic.add({ type: 'failure', request: id, kind: failure ?? 'transport', message: 'It exited with code 1.' });
  return traffic.findings.all.map(({ rule, message }) => `${rule}: ${message}`);
}

const supported = { supported: [MODERN_REVISION] };

test.for<[ProbeName, Answer, RegExp, string?]>([
  ['unknown-method', { result: {} }, /^probe-unknown-method: .*accepted an unknown method.*-32601/],
  ['unknown-method', { code: -32603 }, /with error -32603; it must answer with error -32601/],
  ['unknown-method', { status: 200, code: -32601 }, /HTTP 200 .* must answer with HTTP 404/],
  ['unknown-method', { status: 404 }, /HTTP 404 and no JSON-RPC error/],
  ['bad-cursor', { result: {} }, /^probe-bad-cursor: .* should answer with error -32602/],
  ['missing-meta', { result: {} }, /^probe-missing-meta: .*without _meta/],
  ['missing-capabilities', { status: 200, code: -32602 }, /^probe-missing-meta: .*clientCapabilities.*HTTP 400/],
  ['unsupported-version', { code: -32602 }, /^probe-unsupported-version: .*-32022/],
  ['unsupported-version', { code: -32022 }, /error.data.supported/],
  ['negotiation', { result: { protocolVersion: NO_SUCH_REVISION } }, /^probe-unsupported-version: .*echoes/, LEGACY],
  ['origin', { status: 200, result: {} }, /^probe-origin: .*accepted .*Origin.*HTTP 403/],
  ['origin', { status: 202, result: {} }, /must answer with HTTP 403\.$/, LEGACY],
  ['origin', { status: 400 }, /^probe-origin: .*HTTP 400; /, LEGACY],
  ['method-header', { status: 400, code: -32600 }, /^probe-header-mismatch: .*-32020/],
  ['version-header', { status: 200, result: {} }, /^probe-version-header: .*HTTP 400/, LEGACY],
  ['bad-cursor', { failure: 'timeout' }, /^probe-hang: .*cursor/],
  ['unknown-method', { failure: 'transport' }, /^probe-crash: .*unknown method.*exited with code 1/],
])('%s answered with %j is a finding', ([name, answer, says, revision]) => {
  expect(judged(name, answer, revision)).toEqual([expect.stringMatching(says)]);
});

test.for<[ProbeName, Answer, string?]>([
  ['unknown-method', { code: -32601 }],
  ['unknown-method', { status: 404, code: -32601 }],
  ['unknown-method', { status: 200, code: -32601 }, LEGACY],
  ['bad-cursor', { status: 200, code: -32602 }],
  ['missing-meta', { status: 400, code: -32020 }],
  ['missing-capabilities', { code: -32602 }],
  ['unsupported-version', { status: 400, code: -32022, data: supported }],
  ['negotiation', { result: { protocolVersion: LEGACY } }, LEGACY],
  ['negotiation', { failure: 'timeout' }, LEGACY],
  ['origin', { status: 403 }],
  ['origin', { status: 401 }],
  ['method-header', { status: 400, code: -32020 }],
  ['version-header', { status: 400, code: -32022 }],
  ['version-header', { status: 400 }, LEGACY],
  ['unknown-method', { failure: 'stopped' }],
])('%s answered with %j is none', ([name, answer, revision]) => {
  expect(judged(name, answer, revision)).toEqual([]);
});

test('a probe is made only where the specification says what must happen', () => {
  const made = (setting: Partial<ProbeSetting>) =>
    PROBE_NAMES.filter(
      (name) =>
        PROBES[name].requests({ revision: MODERN_REVISION, transport: 'stdio', lists: [], dual: false, ...setting })
          .length > 0,
    ).join(' ');
  expect(made({})).toBe('unknown-method missing-capabilities unsupported-version missing-meta');
  expect(made({ dual: true })).toBe('unknown-method missing-capabilities unsupported-version');
  expect(made({ transport: 'streamable' })).toContain('origin method-header version-header');
  expect(made({ revision: LEGACY, lists: ['tools'] })).toBe('unknown-method bad-cursor negotiation');
  expect(made({ revision: '2025-03-26', transport: 'streamable' })).toBe('unknown-method origin negotiation');
});

test('the order matters while the tools stay the same, from 2026-07-28', () => {
  const order = (revision: string, ...lists: string[]) => {
    const traffic = new Traffic({ revision, groups: [probes] });
    for (const names of lists)
      traffic.list(
        'tools',
        names.split(' ').map((name) => tool(name)),
      );
    return traffic.of('list-order').map(({ message }) => message);
  };
  expect(order(MODERN_REVISION, 'a b c', 'a c b')).toEqual([expect.stringContaining('"c" is now where "b" was')]);
  expect(order(MODERN_REVISION, 'a b', 'a b', 'c b a', 'b a d')).toEqual([]);
  expect(order(LEGACY, 'a b', 'b a')).toEqual([]);
});
