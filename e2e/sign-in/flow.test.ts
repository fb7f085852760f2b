// The engine against servers that are set up wrongly, or that change their minds.
import { createHash, generateKeyPairSync, type JsonWebKey } from 'node:crypto';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client, type ClientOptions } from '@wirebench/engine';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { tempFolder } from '../support/cli.ts';
import { GuardedServer, redirect } from './guarded-server.ts';

let server: GuardedServer;
let other: GuardedServer;
let file: string;
const clients: Client[] = [];
const visits: Promise<string>[] = [];

beforeEach(async () => {
  const home = tempFolder();
  vi.stubEnv('WIREBENCH_HOME', home);
  file = join(home, 'credentials.json');
  [server, other] = await Promise.all([GuardedServer.start(), GuardedServer.start()]);
});

afterEach(async () => {
  await Promise.all([...visits.splice(0), ...clients.splice(0).map((client) => client.close())]);
  server.close();
  other.close();
});

const browser = { open: (link: string) => void visits.push(fetch(link).then((response) => response.text())) };

function clientOf(options: ClientOptions = {}, url = server.url): Client {
  const oauth = { callbackPort: 0, ...options.oauth };
  const client = new Client(
    { transport: 'http', url, headers: [] },
    { signIn: browser, protocol: '2026-07-28', ...options, oauth },
  );
  clients.push(client);
  return client;
}

async function signedIn(options?: ClientOptions): Promise<Client> {
  const client = clientOf(options);
  expect(await client.connect()).toBeUndefined();
  return client;
}

const failureOf = async (options?: ClientOptions) => (await clientOf(options).connect())?.message;
const tell = (client: Client, args = {}) =>
  client.calls.start('tools/call', JSON.stringify({ name: 'tell', arguments: args }));
const kindOf = async (client: Client) => (await tell(client).outcome).kind;
const statusIs = (client: Client, status: string) =>
  expect.poll(() => client.signIn?.state?.status, { timeout: 20_000 }).toBe(status);

function recordingOf({ recorder }: Client): string {
  recorder.file.flush();
  return readFileSync(recorder.file.path, 'utf8');
}

describe('tokens', () => {
  test('are stored privately, and sent with the first request of the next client', async () => {
    await signedIn();
    expect(statSync(file).mode & 0o777).toBe(0o600);
    server.heard.length = 0;
    await signedIn({ signIn: {} });
    expect(server.heard.map(({ headers }) => headers.authorization)).toEqual(['Bearer planted-access-1']);
  });

  test('are not sent to another endpoint, another origin, or for another client', async () => {
    const client = await signedIn();
    await clientOf({ signIn: {} }, `${server.origin}/elsewhere`).connect();
    await expect(client.openFresh(other.url)).rejects.toThrow('never sent to another origin');
    server.heard.splice(
      0,
      server.heard.findIndex(({ path }) => path === '/elsewhere'),
    );
    expect(await failureOf({ signIn: {}, oauth: { clientId: 'another' } })).toContain('--login');
    expect([...server.heard, ...other.heard].filter(({ headers }) => headers.authorization)).toEqual([]);
  });

  test('requests that are refused together share one refresh, or one sign-in', async () => {
    const client = await signedIn();
    const burst = () => Promise.all([1, 2, 3, 4].map(() => kindOf(client)));
    server.access = undefined;
    expect(await burst()).toEqual(Array(4).fill('reply'));
    expect([server.at('/authorize').length, server.at('/token').length]).toEqual([1, 2]);
    server.access = server.refresh = undefined;
    expect(await burst()).toEqual(Array(4).fill('reply'));
    expect(server.at('/authorize')).toHaveLength(2);
  });

  test('a refresh that is on its way is stored, even if the client closes', async () => {
    const client = await signedIn();
    const closed = new Promise((resolve) => {
      server.routes['/token'] = (heard) => (resolve(client.close()), server.token(heard));
    });
    server.access = undefined;
    tell(client);
    await closed;
    expect(readFileSync(file, 'utf8')).toContain('planted-refresh-2');
  });

  test('a new token that the server refuses ends the sign-in, and says what to check', async () => {
    server.routes['/mcp'] = () => ({ status: 401, headers: { 'www-authenticate': 'Bearer error="invalid_token"' } });
    expect(await failureOf()).toMatch(/✓ Token.*\n.*✗ Request sent again.*invalid_token\nFix: .*audience/);
    expect(server.at('/authorize')).toHaveLength(1);
  });

  test('a server that wants ever more scopes is given up on', async () => {
    const client = await signedIn();
    server.routes['/mcp'] = () => ({
      status: 403,
      headers: { 'www-authenticate': `Bearer error="insufficient_scope", scope="s${server.at('/authorize').length}"` },
    });
    expect(await kindOf(client)).toBe('failure');
    expect(server.at('/authorize').at(-1)?.query.get('scope')).toBe('read s1 s2 s3 s4 s5');
  });

  test('a DPoP key is kept with its token', async () => {
    server.resource = { dpop_bound_access_tokens_required: true };
    server.tokens = { token_type: 'DPoP' };
    await signedIn();
    await (await signedIn({ signIn: {} })).signIn?.refresh();
    const proofs = server.heard.flatMap(({ headers }) => headers.dpop ?? []);
    expect([proofs.length, new Set(proofs).size]).toEqual([4, 4]);
    expect(new Set(proofs.map((proof) => proof.split('.')[0])).size).toBe(1);
  });

  test('a DPoP key suits both servers, and the code is bound to it', async () => {
    server.resource = { dpop_signing_alg_values_supported: ['PS256'] };
    server.metadata = { dpop_signing_alg_values_supported: ['ES256', 'PS256'] };
    await signedIn({ oauth: { dpop: true } });
    const [head = ''] = String(server.at('/token')[0]?.headers.dpop).split('.');
    const { alg, jwk } = JSON.parse(Buffer.from(head, 'base64url').toString()) as { alg: string; jwk: JsonWebKey };
    const thumbprint = createHash('sha256')
      .update(JSON.stringify(jwk, ['e', 'kty', 'n']))
      .digest('base64url');
    expect([alg, server.at('/authorize')[0]?.query.get('dpop_jkt')]).toEqual(['PS256', thumbprint]);
  });

  test('answers with nulls are read, and a client whose secret has expired is not used for a step-up', async () => {
    const registered = { client_id: 'a', client_secret: 'planted', client_secret_expires_at: 1, logo_uri: null };
    server.routes['/register'] = () => ({ status: 201, body: registered });
    server.tokens = { refresh_token: null, scope: null };
    const client = await signedIn();
    const usual = server.routes['/mcp'];
    server.routes['/mcp'] = () => {
      server.routes['/mcp'] = usual;
      return { status: 403, headers: { 'www-authenticate': 'Bearer error="insufficient_scope", scope="write"' } };
    };
    expect(await kindOf(client)).toBe('reply');
    expect(server.at('/register')).toHaveLength(2);
  });

  test('metadata is found behind a last slash; an issuer may differ by one, and iss may not', async () => {
    const known = '/.well-known/oauth-protected-resource/mcp';
    Object.assign(server.routes, { '/mcp/': server.routes['/mcp'], [`${known}/`]: server.routes[known] });
    delete server.routes[known];
    server.resource = { authorization_servers: [`${server.origin}/`] };
    let iss = `${server.origin}/`;
    server.routes['/authorize'] = ({ query }) =>
      redirect(`${query.get('redirect_uri')}?code=planted-code&state=${query.get('state')}&iss=${iss}`);
    expect((await clientOf({}, `${server.url}/`).connect())?.message).toMatch(
      /✓ Resource metadata[^]*✗ Consent .*iss is/,
    );
    iss = server.origin;
    expect(await clientOf({}, `${server.url}/`).connect()).toBeUndefined();
  });

  test('signing out revokes both tokens, and every client stops sending them', async () => {
    const [first, second] = [await signedIn(), await signedIn({ signIn: {} })];
    expect(await first.signIn?.signOut()).toContain('has revoked');
    expect(server.at('/revoke').map(({ form }) => form.get('token'))).toEqual([
      'planted-refresh-1',
      'planted-access-1',
    ]);
    expect(await kindOf(second)).toBe('failure');
    expect(readFileSync(file, 'utf8') + recordingOf(first)).not.toContain('planted');
  });

  test('a damaged credentials file is reported and left alone, and the sign-in still works', async () => {
    writeFileSync(file, '{"oauth": ');
    const client = await signedIn();
    expect([await kindOf(client), client.signIn?.state?.problem]).toEqual([
      'reply',
      expect.stringContaining('damaged'),
    ]);
    expect(readFileSync(file, 'utf8')).toBe('{"oauth": ');
  });
});

test('enterprise-managed authorization is declared, takes a metadata document, and may narrow the scopes', async () => {
  const clientMetadataUrl = 'https://wirebench.example/client.json';
  server.metadata = { client_id_metadata_document_supported: true };
  other.tokens = { issued_token_type: 'urn:ietf:params:oauth:token-type:id-jag', token_type: 'N_A', scope: 'read' };
  const idp = { idpIssuer: other.origin, idpClientId: 'w', idpToken: 'planted-id' };
  await signedIn({ oauth: { ...idp, clientMetadataUrl, scopes: ['read', 'write'] } });
  expect([other, server].map((each) => each.at('/token')[0]?.form.get('scope'))).toEqual(['read write', 'read']);
  expect(server.at('/token')[0]?.form.get('client_id')).toBe(clientMetadataUrl);
  expect(server.at('/mcp').at(-1)?.body).toContain('"io.modelcontextprotocol/enterprise-managed-authorization":{}');
});

describe('what an authorization server’s metadata asks for', () => {
  test('a registration falls back to the defaults of lists that are left out, and names the terms', async () => {
    server.metadata = { op_tos_uri: `${server.origin}/terms` };
    const usual = server.routes['/register'];
    server.routes['/register'] = (heard) =>
      /"none"|refresh_token/.test(heard.body)
        ? { status: 400, body: { error: 'invalid_client_metadata' } }
        : (usual?.(heard) ?? {});
    const { signIn } = await signedIn();
    expect(server.at('/register').at(-1)?.body).toContain('"client_secret_basic"');
    expect(JSON.stringify(signIn?.state?.steps)).toContain(`terms at ${server.origin}/terms`);
  });

  test('a secret is sent another way if the registration did not say which, and as revocation wants it', async () => {
    server.metadata = { revocation_endpoint_auth_methods_supported: ['client_secret_basic'] };
    server.routes['/register'] = () => ({ status: 201, body: { client_id: 'a', client_secret: 'planted' } });
    server.routes['/token'] = (heard) =>
      heard.form.has('client_secret') ? server.token(heard) : { status: 401, body: { error: 'invalid_client' } };
    await (await signedIn()).signIn?.signOut();
    expect(server.at('/revoke')[0]?.headers.authorization).toBe(`Basic ${btoa('a:planted')}`);
  });

  test('a key signs with an algorithm that is listed', async () => {
    server.metadata = { token_endpoint_auth_signing_alg_values_supported: ['ES256', 'PS256'] };
    const privateKeyFile = join(tempFolder(), 'key.pem');
    const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
    writeFileSync(privateKeyFile, privateKey.export({ type: 'pkcs8', format: 'pem' }));
    await signedIn({ oauth: { grant: 'client_credentials', clientId: 'ci', privateKeyFile } });
    const [head = ''] = server.at('/token')[0]?.form.get('client_assertion')?.split('.') ?? [];
    expect(Buffer.from(head, 'base64url').toString()).toContain('"PS256"');
  });

  test('without iss, each issuer has its own redirect URI; with several, each must match', async () => {
    await signedIn();
    other.routes['/authorize'] = ({ query }) =>
      redirect(`${query.get('redirect_uri')}?code=c&state=${query.get('state')}&iss=${other.origin}&iss=else`);
    expect((await clientOf({}, other.url).connect())?.message).toMatch(/✗ Consent .*iss is else/);
    const [one, two] = [server, other].map((each) => each.at('/authorize')[0]?.query.get('redirect_uri') ?? '');
    expect(new URL(one ?? '').pathname).not.toBe(new URL(two ?? '').pathname);
  });

  test('it is not read over plain http from another machine', async () => {
    server.resource = { authorization_servers: [other.origin.replace('127.0.0.1', '0.0.0.0')] };
    expect(await failureOf()).toMatch(/✗ Authorization server .*is plain http/);
    expect(other.heard).toEqual([]);
  });
});

describe('secrets', () => {
  test('none is asked for from a registration endpoint that is plain http, and not loopback', async () => {
    server.metadata = { registration_endpoint: `${server.origin.replace('127.0.0.1', '0.0.0.0')}/register` };
    expect(await failureOf()).toContain('/register is plain http');
    expect(server.at('/register')).toEqual([]);
  });

  test('short ones are masked in their own places', async () => {
    server.tokens = { access_token: 'aT!', refresh_token: 'rT!' };
    server.routes['/authorize'] = ({ query }) =>
      redirect(`${query.get('redirect_uri')}?code=cD_&state=${query.get('state')}`);
    server.metadata = { token_endpoint_auth_methods_supported: ['client_secret_post'] };
    const client = await signedIn({ oauth: { clientId: 'mine', clientSecret: 'cS!' } });
    await client.signIn?.signOut();
    expect(server.at('/token')[0]?.body).toMatch(/code=cD_.*client_secret=cS%21/);
    expect(recordingOf(client)).not.toMatch(/(aT|rT|cS)(!|%21)|=cD_&/);
  });

  test('a mask in a frame is never turned back into a token', async () => {
    const client = await signedIn();
    const { masker } = client.recorder;
    const mask = masker.text('planted-access-1');
    expect([mask, masker.restore(mask)]).toEqual(['[masked access_token]', '[masked access_token]']);
  });

  test('a client’s secret goes only to the issuer that first took it, unless another is named', async () => {
    const oauth = { clientId: 'mine', clientSecret: 'planted-by-hand' };
    await signedIn({ oauth });
    server.access = undefined;
    server.resource = { authorization_servers: [other.origin] };
    expect(await failureOf({ oauth })).toContain(
      `belong to ${server.origin}, but the server now names ${other.origin}`,
    );
    expect(other.heard.map(({ path }) => path)).toEqual(['/.well-known/oauth-authorization-server']);
    other.routes['/token'] = (heard) => server.token(heard);
    await signedIn({ oauth: { ...oauth, issuer: other.origin } });
  });

  test('metadata may redirect to another origin, and a token request may not', async () => {
    other.routes['/moved'] = server.routes['/.well-known/oauth-authorization-server'];
    server.routes['/.well-known/oauth-authorization-server'] = () => redirect(`${other.origin}/moved`);
    server.routes['/token'] = () => redirect(`${other.origin}/token`, 307);
    expect(await failureOf()).toMatch(/✗ Token .*never sent on to another origin/);
    expect(other.heard.map(({ path }) => path)).toEqual(['/moved']);
  });
});

describe('the checklist marks the step that failed', () => {
  const SERVER = '/.well-known/oauth-authorization-server';
  const RESOURCE = '/.well-known/oauth-protected-resource/mcp';
  test.each<[string, () => unknown, RegExp]>([
    [
      'no issuer metadata',
      () => delete server.routes[SERVER],
      /✗ Authorization server .*openid-configuration answered HTTP 404/,
    ],
    ['no PKCE', () => (server.metadata = { code_challenge_methods_supported: [] }), /✗ Authorization server .*S256/],
    [
      'a link that is not http',
      () => (server.metadata = { authorization_endpoint: 'javascript:1' }),
      /✗ Authorization server .*not an http or https URL/,
    ],
    [
      'a redirect loop',
      () => (server.routes[RESOURCE] = () => redirect(RESOURCE)),
      /✗ Resource metadata .*more than 5 redirects/,
    ],
    [
      'registration refused',
      () => (server.routes['/register'] = () => ({ status: 403, body: 'Staff only' })),
      /✗ Client .*HTTP 403, Staff only[^]*redirect URI.*--client-id/,
    ],
    [
      'a token answer that is not JSON',
      () => (server.routes['/token'] = () => ({ body: 'access_token=planted-in-a-form' })),
      /✗ Token +The answer is not JSON\.\n/,
    ],
    [
      'an error with status 200',
      () => (server.routes['/token'] = () => ({ body: { error: 'invalid_client' } })),
      /✗ Token .*invalid_client[^]*secret or key/,
    ],
    ['no token_type', () => (server.tokens = { token_type: undefined }), /✗ Token .*token_type/],
    [
      'a line break in the token',
      () => (server.tokens = { access_token: 'a\r\nb' }),
      /✗ Token .*no HTTP header can hold/,
    ],
  ])('%s', async (_, spoil, expected) => {
    spoil();
    expect(await failureOf()).toMatch(expected);
  });

  test('a server with no OAuth at all gets the suggestion of a header, with or without a browser', async () => {
    for (const path of [SERVER, RESOURCE, '/register']) server.routes[path] = () => ({ body: '<!doctype html>' });
    server.routes['/mcp'] = () => ({ status: 401, body: { error: { message: 'Send X-Api-Key' } } });
    expect(await failureOf({ signIn: {} })).toMatch(/HTTP 401, Send X-Api-Key[^]*no OAuth metadata[^]*--header/);
    expect(server.at('/register')).toEqual([]);
    expect(await failureOf()).toMatch(/no OAuth metadata[^]*--header/);
    expect(visits).toEqual([]);
  });
});

describe('a sign-in that waits for the person', () => {
  test('turns away a wrong state, and shows the answer as text', async () => {
    const client = clientOf({ signIn: undefined });
    const connecting = client.connect();
    await statusIs(client, 'needed');
    const { searchParams: query } = new URL((await client.signIn?.begin()) ?? '');
    const visit = (rest: string) => fetch(`${query.get('redirect_uri')}?${rest}`);
    expect((await visit('code=forged-code&state=guess')).status).toBe(400);
    expect(client.signIn?.state?.status).toBe('in-browser');
    const page = await (await visit(`error=<script>&state=${query.get('state')}`)).text();
    expect(page).toContain('&#60;script&#62;');
    expect([(await connecting)?.kind, server.at('/token')]).toEqual(['sign-in', []]);
    await expect(visit('')).rejects.toThrow('fetch failed');
  });

  test('can be finished with a pasted address', async () => {
    const client = clientOf({ signIn: undefined });
    const connecting = client.connect();
    await statusIs(client, 'needed');
    const { headers } = await fetch((await client.signIn?.begin()) ?? '', { redirect: 'manual' });
    expect(() => client.signIn?.finish('http://127.0.0.1/callback')).toThrow('not the end of this sign-in');
    const elsewhere = headers.get('location')?.replace('/callback', '/other') ?? '';
    expect(() => client.signIn?.finish(elsewhere)).toThrow('not the end of this sign-in');
    client.signIn?.finish(` ${headers.get('location')}\n`);
    expect(await connecting).toBeUndefined();
  });

  test('goes away when the only call that needed it is cancelled, and holds up no other call', async () => {
    await signedIn();
    const client = await signedIn({ signIn: undefined });
    const usual = server.routes['/mcp'];
    const more = { status: 403, headers: { 'www-authenticate': 'Bearer error="insufficient_scope", scope="write"' } };
    server.routes['/mcp'] = (heard) => (heard.body.includes('"write"') ? more : (usual?.(heard) ?? {}));
    const { seq } = tell(client, { write: true });
    await statusIs(client, 'needed');
    expect(await kindOf(client)).toBe('reply');
    client.calls.cancel(seq);
    await statusIs(client, 'idle');
  });

  test('goes on when another process signs in', async () => {
    const client = clientOf({ signIn: undefined });
    const connecting = client.connect();
    await statusIs(client, 'needed');
    await signedIn();
    expect(await connecting).toBeUndefined();
    expect(server.at('/authorize')).toHaveLength(1);
  });
});
