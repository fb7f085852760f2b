// A host's own OAuth sign-in through a tap, against a server that checks the resource, the audience and the issuer.
import {
  Client,
  type OAuthClientProvider,
  StreamableHTTPClientTransport,
  UnauthorizedError,
} from '@modelcontextprotocol/client';
import { Client as OldClient } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport as OldHttp } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { expect, test } from 'vitest';
import { json, refuse, site } from '../http/site.ts';
import { serving, WIREBENCH } from '../support/cli.ts';
import { errorsIn, httpTap, recordingIn, recordingTexts, trafficOf } from './tapping.ts';

const REDIRECT = 'http://127.0.0.1:1/back';
const INFO = { name: 'host', version: '1' };
const SEARCH = { name: 'search_titles', arguments: { query: 'lighthouse' } };

function newProvider() {
  const kept: {
    client?: never;
    tokens?: { access_token: string; token_type: string };
    verifier?: string;
    page?: URL;
    discovery?: never;
  } = {};
  const provider = {
    redirectUrl: REDIRECT,
    clientMetadata: { client_name: 'A host', redirect_uris: [REDIRECT], token_endpoint_auth_method: 'none' },
    clientInformation: () => kept.client,
    saveClientInformation: (client: never) => void (kept.client = client),
    tokens: () => kept.tokens,
    saveTokens: (tokens: never) => void (kept.tokens = tokens),
    redirectToAuthorization: (page: URL) => void (kept.page = page),
    saveCodeVerifier: (verifier: string) => void (kept.verifier = verifier),
    codeVerifier: () => kept.verifier ?? '',
    saveDiscoveryState: (discovery: never) => void (kept.discovery = discovery),
    discoveryState: () => kept.discovery,
  } satisfies OAuthClientProvider;
  return { kept, provider };
}

/** Does what the person does in the browser, and gives the query that the host is called back with. */
async function allow(page: URL | undefined): Promise<URLSearchParams> {
  const consent = await fetch(page ?? '');
  const question = /name="question" value="([^"]+)"/.exec(await consent.text())?.[1] ?? '';
  const body = new URLSearchParams({ question, answer: 'allow' });
  const answered = await fetch(new URL('/authorize', consent.url), { method: 'POST', body, redirect: 'manual' });
  const back = (await fetch(answered.headers.get('location') ?? '', { redirect: 'manual' })).headers.get('location');
  expect(back).toContain(`${REDIRECT}?`);
  return new URL(back ?? '').searchParams;
}

test('the official clients sign in through a tap, and refresh through its next run', async () => {
  const shop = await serving(WIREBENCH, 'demo-server', '--port=0', '--auth');
  const { tap, url } = await httpTap(shop.url);
  const { kept, provider } = newProvider();
  const transport = () => new StreamableHTTPClientTransport(new URL(url), { authProvider: provider });
  const search = async () => {
    const client = new Client(INFO);
    await client.connect(transport());
    const found = JSON.stringify(await client.callTool(SEARCH));
    await client.close();
    return found;
  };
  const first = transport();
  await expect(new Client(INFO).connect(first)).rejects.toThrow(UnauthorizedError);
  const back = await allow(kept.page);
  await first.finishAuth(back);
  expect(await search()).toContain('Lighthouse Ledger');

  const old = newProvider();
  const oldTransport = () => new OldHttp(new URL(url), { authProvider: old.provider as never });
  const oldFirst = oldTransport();
  await expect(new OldClient(INFO).connect(oldFirst)).rejects.toThrow('Unauthorized');
  await oldFirst.finishAuth((await allow(old.kept.page)).get('code') ?? '');
  const oldClient = new OldClient(INFO);
  await oldClient.connect(oldTransport());
  expect(JSON.stringify(await oldClient.callTool(SEARCH))).toContain('Lighthouse Ledger');
  await oldClient.close();

  tap.child.kill();
  await tap.closed;
  const recording = recordingIn(tap.home);
  expect(errorsIn(recording)).toEqual([]);
  expect(trafficOf(recording)).toContain('request tools/call search_titles complete');
  expect(tap.ofType('http-request').map(({ purpose }) => purpose)).toEqual(
    expect.arrayContaining(['registration', 'token']),
  );
  for (const secret of [kept.tokens?.access_token, kept.verifier, back.get('code')])
    expect(recordingTexts(tap.home)[0]).not.toContain(secret ?? '');

  await httpTap(shop.url, '--port', new URL(url).port);
  Object.assign(kept.tokens ?? {}, { access_token: 'expired-long-ago' });
  expect(await search()).toContain('Lighthouse Ledger');
});

test('a tap makes the checks that it keeps the host from making', async () => {
  const served = { resource: 'https://other.example/mcp', issuer: 'https://other.example' };
  const server = await site((hit) => {
    const { origin } = new URL(server.url);
    if (hit.path.includes('protected-resource'))
      json(hit, JSON.stringify({ resource: served.resource, authorization_servers: [origin] }));
    else if (hit.path.includes('authorization-server')) json(hit, JSON.stringify({ issuer: served.issuer }));
    else refuse(hit, 404);
  });
  const { origin } = new URL((await httpTap(server.url)).url);
  const resource = async () =>
    (await (await fetch(`${origin}/.well-known/oauth-protected-resource/mcp`)).json()) as Record<string, string>;
  expect((await resource()).resource).toBe('https://other.example/mcp');
  served.resource = server.url;
  const { pathname } = new URL((await resource()).authorization_servers?.[0] ?? '');
  const metadata = await fetch(`${origin}/.well-known/oauth-authorization-server${pathname}`);
  expect([metadata.status, await metadata.text()]).toEqual([502, expect.stringContaining('is not that of the issuer')]);
  expect((await fetch(`${origin}/wirebench-sign-in/unnamed/token`, { method: 'POST' })).status).toBe(404);
});
