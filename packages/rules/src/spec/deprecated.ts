import { MODERN_REVISION } from '@wirebench/wire';
import type { Group } from '../group.ts';
import { defineRules } from '../rule.ts';
import { isStream } from '../session.ts';
import { askingsIn } from './asking.ts';
import { advice, always, modern } from './define.ts';

const LIST = modern('deprecated');

const R = defineRules({
  'deprecated-sampling': advice(
    'server',
    LIST,
    'Sampling is deprecated',
    'Call a model provider’s API from the server.',
  ),
  'deprecated-roots': advice(
    'server',
    LIST,
    'Roots are deprecated',
    'Take folders as tool arguments, resource URIs or configuration.',
  ),
  'deprecated-logging': advice(
    'server',
    LIST,
    'Logging through MCP is deprecated',
    'Log to stderr, or with OpenTelemetry.',
  ),
  'deprecated-transport': advice(
    'server',
    always(`https://modelcontextprotocol.io/specification/${MODERN_REVISION}/deprecated`),
    'The HTTP+SSE transport is deprecated',
    'Serve Streamable HTTP.',
  ),
});

export const deprecated: Group = {
  title: 'Deprecated features',
  about: 'These are notes, since a server that already has such a feature may keep it until it is removed.',
  rules: Object.values(R),
  watch(report) {
    // Once is enough: a mark on every log row would hide the marks that matter.
    let logged = false;
    return {
      notices: (method) => method === 'notifications/message',
      notification({ event, revision }) {
        if (logged || event.from !== 'server') return;
        logged = revision === MODERN_REVISION;
        report(R['deprecated-logging'], 'The server sent notifications/message, and logging is a deprecated feature.');
      },
      reply(seen) {
        for (const { method, label, item, path } of askingsIn(seen)) {
          const feature =
            method === 'roots/list' ? 'roots' : method === 'sampling/createMessage' ? 'sampling' : undefined;
          if (feature)
            report(R[`deprecated-${feature}`], `${label} uses ${feature}, a deprecated feature.`, {
              item,
              path: path.slice(0, -1),
              key: '',
            });
        }
      },
      event(event, _, { session, trip }) {
        if (event.type === 'http-response' && session.sse && trip?.request.method === 'GET' && isStream(trip))
          report(R['deprecated-transport'], 'The server uses the HTTP+SSE transport, which is deprecated.');
      },
    };
  },
};
