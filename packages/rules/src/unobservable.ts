/** The requirements that no rule holds, by topic. */
export const UNOBSERVABLE: [topic: string, requirements: string][] = [
  [
    'Consent and display',
    'A person can refuse a tool call, review a form or a sampling request, and see which server asks; a URL is shown whole, is not fetched beforehand, and is opened only with consent.',
  ],
  [
    'Statelessness',
    'A server keeps no context between requests, and its lists do not depend on the connection or on earlier requests. A list may also just have changed, and the two look alike.',
  ],
  [
    'Input and access',
    'A server validates arguments, URIs and answers, cleans paths and output, controls access and limits rates. A result for odd arguments may be a deliberate coercion.',
  ],
  [
    '`requestState`',
    'It is protected from tampering, bound to a user and a request, and expires. The experiments on a [round](elicitation.md) try this on demand.',
  ],
  [
    'Caching',
    'A client honours `ttlMs`, keeps private results apart, caches no retry, and polls with jitter. A `public` result holds nothing about the user.',
  ],
  [
    'Schemas in clients',
    'A client supports 2020-12, fetches no `$ref`, bounds its validation, checks results, and drops a tool with a bad `x-mcp-header`.',
  ],
  [
    'Icons and annotations',
    'A client fetches icons without credentials, checks their type, and does not trust an unknown server’s annotations.',
  ],
  [
    'Cancellation and timeouts',
    'A sender sets a timeout, and a receiver stops its work and frees what it held. A client treats an empty cursor as a cursor, but is also free to stop paging.',
  ],
  [
    'Shutdown',
    'A client closes stdin before it sends signals, and restarts a server that has died. A server that exits on `SIGTERM` cannot be told from one that is slow to exit when stdin closes.',
  ],
  [
    'Event streams',
    'Event ids are unique, a stream is primed and sends `retry`, a replay stays on its stream, and no message goes out on two streams. A recording keeps messages, not the stream’s fields.',
  ],
  ['Deployment', 'A local server binds to loopback only, and session ids and task ids cannot be guessed.'],
  [
    'Tokens',
    'A server checks a token’s audience and never passes it on; tokens are stored safely, are short-lived and are rotated; a client checks `state` and `iss`, and keeps credentials by issuer.',
  ],
  [
    'Personal data',
    'Logs, mirrored headers and elicitation URLs hold no personal data, and no such URL is already signed in. Only well-known forms and names of secrets are recognised.',
  ],
  [
    'Elicitation',
    'A question is bound to its user, the person who opens a URL is the one who was asked, and a third party’s credentials never reach the client.',
  ],
  ['Sampling and roots', 'A client respects `maxTokens`, hints and the tool choice; a server stays within the roots.'],
  [
    'Tasks',
    'A task is bound to its requestor, lasts for its `ttl`, and gives the result that the request would have given. Nothing says which task an untagged message belongs to.',
  ],
  [
    'Matters of degree',
    'Progress, logs, pings and completions are not too frequent; messages are readable; completions are sorted by relevance; an `https:` resource can be fetched directly.',
  ],
];
