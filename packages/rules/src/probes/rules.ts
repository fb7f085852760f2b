import { defineRules, MODERN, STRUCTURED } from '../rule.ts';

const side = 'server';

export const R = defineRules({
  'probe-unknown-method': {
    severity: 'error',
    side,
    title: 'An unknown method gets error -32601, from 2026-07-28 with HTTP 404',
    fix: 'Answer a method that you do not implement with error -32601 (Method not found).',
    spec: 'basic#error-codes',
    legacySpec: 'https://www.jsonrpc.org/specification#error_object',
  },
  'probe-bad-cursor': {
    severity: 'warning',
    side,
    title: 'An invalid cursor gets error -32602',
    fix: 'Answer a cursor that you did not give out with error -32602 (Invalid params), even if the list has one page.',
    spec: 'server/utilities/pagination#error-handling',
  },
  'probe-missing-meta': {
    severity: 'error',
    side,
    ...MODERN,
    title: 'A request without the required `_meta` fields gets error -32602, with HTTP 400',
    fix: 'Check the protocol version and the client’s capabilities in every request’s `_meta`, and answer -32602 if either is missing.',
    spec: 'basic#meta',
  },
  'probe-unsupported-version': {
    severity: 'error',
    side,
    title: 'An unsupported protocol version is refused, and the supported ones are named',
    fix: 'Check the version of every request: answer -32022 with `data.supported`, or in `initialize` name a version that you support.',
    spec: 'basic/versioning#protocol-version-negotiation',
    legacySpec: 'basic/lifecycle#version-negotiation',
  },
  'probe-origin': {
    severity: 'error',
    side,
    title: 'A request with a foreign `Origin` gets HTTP 403',
    fix: 'Allow only the origins that you know and answer the others with 403, or any web page can reach the server by DNS rebinding.',
    spec: 'basic/transports/streamable-http#security-&-endpoint',
    legacySpec: 'basic/transports#security-warning',
  },
  'probe-header-mismatch': {
    severity: 'error',
    side,
    ...MODERN,
    title: 'A header that differs from the body gets error -32020, with HTTP 400',
    fix: 'Compare `Mcp-Method`, `Mcp-Name` and `MCP-Protocol-Version` with the body, and answer 400 with -32020 if they differ.',
    spec: 'basic/transports/streamable-http#server-validation',
  },
  'probe-version-header': {
    severity: 'error',
    side,
    since: STRUCTURED,
    title: 'An unsupported `MCP-Protocol-Version` header gets HTTP 400',
    fix: 'Check the `MCP-Protocol-Version` header of every request, and answer 400 if it is unsupported or differs from the body.',
    spec: 'basic/transports/streamable-http#protocol-version-header',
    legacySpec: 'basic/transports#protocol-version-header',
  },
  'probe-hang': {
    severity: 'error',
    side,
    title: 'A wrong request still gets a reply',
    fix: 'Answer every request, with an error that has its id if you cannot serve it.',
    spec: 'basic#responses',
  },
  'probe-crash': {
    severity: 'error',
    side,
    title: 'A wrong request does not end the server or its connection',
    fix: 'Catch the failure and answer with an error; the server’s stderr may say where it was thrown.',
    spec: 'basic#responses',
  },
  'list-order': {
    severity: 'warning',
    side,
    ...MODERN,
    title: 'The same tools are listed in the same order',
    fix: 'Sort the tools, or keep them in a fixed order, so that clients and prompt caches can reuse the list.',
    spec: 'server/tools#capabilities',
  },
});
