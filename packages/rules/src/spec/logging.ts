import { LOG_LEVELS, META, MODERN_REVISION } from '@wirebench/wire';
import type { Group, Seen } from '../group.ts';
import { defineRules } from '../rule.ts';
import { CREDENTIAL } from '../secret-words.ts';
import { type Asked, perSession } from '../session.ts';
import { quote } from '../words.ts';
import { always, modern, must, should } from './define.ts';

const PER_REQUEST = 'server/utilities/logging#per-request-log-level';

const R = defineRules({
  'log-unrequested': must(
    'server',
    modern(PER_REQUEST),
    'Log messages are sent only during a request that has a log level',
    'Send `notifications/message` only while serving a request whose `_meta` has `io.modelcontextprotocol/logLevel`.',
  ),
  'log-below-level': should(
    'server',
    always(PER_REQUEST, 'server/utilities/logging#setting-log-level'),
    'Log messages are at or above the level that was asked for',
    'Drop messages below the level that the client set.',
  ),
  'log-secret': must(
    'server',
    always('server/utilities/logging#security'),
    'Log messages hold no credentials',
    'Take keys and tokens out of what you log.',
  ),
});

const RANKS = new Map<unknown, number>(LOG_LEVELS.map((level, rank) => [level, rank]));
const NONE: number = LOG_LEVELS.length;
const [LEVEL, DATA] = [
  ['params', 'level'],
  ['params', 'data'],
];
/** Of a longer message, only the start is searched for credentials. */
const SEARCHED = 16_384;

function rankOf({ meta, exchange }: Asked): number {
  const level = meta[META.logLevel];
  return level === undefined || exchange.method === 'subscriptions/listen' ? NONE : (RANKS.get(level) ?? 0);
}

/** On stdio nothing says which request a message is for, so the most willing of those that are open counts. */
function requestedRank({ trip, session }: Seen): number {
  if (trip?.carried?.asked) return rankOf(trip.carried.asked);
  let lowest = NONE;
  for (const asked of session.open.values()) lowest = Math.min(lowest, rankOf(asked));
  return lowest;
}

export const logging: Group = {
  title: 'Logging',
  rules: Object.values(R),
  watch(report) {
    const legacyLevel = perSession(() => ({ rank: 0 }));
    return {
      request({ message, session }) {
        if (message.method === 'logging/setLevel') legacyLevel(session).rank = 0;
      },
      reply({ message, asked, session }) {
        if (message.kind === 'result' && asked?.exchange.method === 'logging/setLevel')
          legacyLevel(session).rank = RANKS.get(asked.params.level) ?? 0;
      },
      notices: (method) => method === 'notifications/message',
      notification(seen) {
        const { event, message, session, revision, text } = seen;
        if (event.from !== 'server') return;
        const { level, data } = message.params;
        const least = revision === MODERN_REVISION ? requestedRank(seen) : legacyLevel(session).rank;
        if (least === NONE)
          report(
            R['log-unrequested'],
            'The server sent notifications/message, though no request in progress has a logLevel.',
          );
        else if ((RANKS.get(level) ?? NONE) < least)
          report(
            R['log-below-level'],
            `The server logged at level ${quote(level)}, below the "${LOG_LEVELS[least]}" that was asked for.`,
            { path: LEVEL, key: '' },
          );
        if (CREDENTIAL.test((typeof data === 'string' ? data : text).slice(0, SEARCHED)))
          report(R['log-secret'], 'The data of a notifications/message holds what looks like a key or a token.', {
            path: DATA,
          });
      },
    };
  },
};
