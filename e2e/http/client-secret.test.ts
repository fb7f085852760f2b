import { expect, test } from 'vitest';
import { type Hit, json, legacy, refuse, site, Visit } from './site.ts';

const SECRET = 'a-secret-of-ours';

function wayOf({ headers, body }: Hit): string {
  const form = new URLSearchParams(body);
  if (form.get('client_secret') === SECRET) return headers.authorization ? 'both' : 'post';
  if (headers.authorization !== `Basic ${btoa(`ci:${SECRET}`)}`) return 'wrong';
  return form.has('client_id') ? 'basic with ID' : 'basic';
}

/** Its metadata lists both methods, but each client is held to one, as in the Python SDK. */
async function guarded(accepted: string) {
  const server = await site((hit) => {
    const issuer = `http://${hit.headers.host}`;
    const answer = (body: object) => json(hit, JSON.stringify(body));
    if (hit.path === '/mcp') return hit.headers.authorization ? legacy(hit) : refuse(hit, 401);
    if (hit.path.includes('protected-resource')) return answer({ resource: issuer, authorization_servers: [issuer] });
    const token_endpoint_auth_methods_supported = ['client_secret_post', 'client_secret_basic'];
    if (hit.verb === 'GET')
      return answer({ issuer, token_endpoint: `${issuer}/token`, token_endpoint_auth_methods_supported });
    if (wayOf(hit) !== accepted) return refuse(hit, 401, {}, '{"error":"invalid_client"}');
    answer({ access_token: 'the-access-token', refresh_token: 'the-refresh-token', token_type: 'Bearer' });
  });
  return { url: server.url, ways: () => server.hits.filter(({ path }) => path === '/token').map(wayOf) };
}

test.concurrent.for([[['basic']], [['basic', 'post']], [['basic', 'post', 'basic with ID']]])(
  'a secret is sent as %j, and for a refresh in the way that worked',
  async ([tried = []]) => {
    const accepted = tried.at(-1) ?? '';
    const { url, ways } = await guarded(accepted);
    const client = await Visit.to(url, { oauth: { clientId: 'ci', clientSecret: SECRET } });
    expect(await client.call()).toBe('done');
    await client.signIn?.refresh();
    expect(ways()).toEqual([...tried, accepted]);
  },
);
