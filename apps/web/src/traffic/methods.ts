import { type Era, LISTS } from '@wirebench/wire';

export interface KnownMethod {
  method: string;
  /** Params to start from, as JSON text. */
  params: string;
  /** Absent if both eras have the method. */
  era?: Era;
}

/** What a client may send. */
export const CLIENT_METHODS: readonly KnownMethod[] = [
  { method: 'tools/call', params: '{"name":"","arguments":{}}' },
  { method: 'resources/read', params: '{"uri":""}' },
  { method: 'prompts/get', params: '{"name":"","arguments":{}}' },
  { method: 'skills/get', params: '{"uri":""}' },
  { method: 'resources/directory/read', params: '{"uri":""}' },
  ...Object.values(LISTS).map(({ method }) => ({ method, params: '{}' })),
  {
    method: 'completion/complete',
    params: '{"ref":{"type":"ref/prompt","name":""},"argument":{"name":"","value":""}}',
  },
  { method: 'server/discover', params: '{}', era: 'modern' },
  { method: 'subscriptions/listen', params: '{"notifications":{"toolsListChanged":true}}', era: 'modern' },
  { method: 'ping', params: '{}', era: 'legacy' },
  { method: 'logging/setLevel', params: '{"level":"debug"}', era: 'legacy' },
  { method: 'resources/subscribe', params: '{"uri":""}', era: 'legacy' },
  { method: 'resources/unsubscribe', params: '{"uri":""}', era: 'legacy' },
  { method: 'notifications/cancelled', params: '{"requestId":0}' },
  { method: 'notifications/initialized', params: '{}', era: 'legacy' },
  { method: 'notifications/roots/list_changed', params: '{}', era: 'legacy' },
];

/** The other methods that turn up in traffic. */
export const OTHER_METHODS = [
  'initialize',
  'notifications/message',
  'notifications/progress',
  'notifications/resources/updated',
  'elicitation/create',
  'sampling/createMessage',
  'roots/list',
];
