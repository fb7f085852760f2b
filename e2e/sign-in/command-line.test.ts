import { generateKeyPairSync } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openPage } from '../support/bridge.ts';
import { Running, serving, tempFolder, WIREBENCH, wirebench } from '../support/cli.ts';
import { GuardedServer } from './guarded-server.ts';

/** Commands that share one home folder, with a `$BROWSER` that follows redirects and presses Allow. */
function person(env: NodeJS.ProcessEnv = {}) {
  const home = tempFolder();
  const script = join(home, 'browser.mjs');
  writeFileSync(
    script,
    `const page = await fetch(process.argv[2]);
     const question = /name="question" value="(.*?)"/.exec(await page.text())?.[1];
     if (question) await fetch(page.url, { method: 'POST', body: new URLSearchParams({ question, answer: 'allow' }) });`,
  );
  const own = { WIREBENCH_HOME: home, BROWSER: `node ${script}`, ...env };
  const recorded = () =>
    readdirSync(join(home, 'recordings')).map((name) => readFileSync(join(home, 'recordings', name), 'utf8'));
  return { home, recorded, run: (...args: string[]) => new Running([WIREBENCH, ...args], own).closed };
}

async function guarded(): Promise<GuardedServer> {
  const server = await GuardedServer.start();
  onTestFinished(() => server.close());
  return server;
}

test('signs in to the bookshop with --login, steps up, and signs out', async () => {
  const { url } = await serving(WIREBENCH, 'demo-server', '--port', '0', '--auth');
  const { run, recorded } = person();
  const cancel = ['call', 'cancel_order', 'order_id=A-1001', '--url', url];
  const refused = await run('list', '--json', '--url', url);
  expect([refused.code, refused.json]).toMatchObject([4, { error: { kind: 'sign-in', httpStatus: 401 } }]);
  expect(refused.stderr).toMatch(/✓ Authorization server[^]*✗ Consent .*books:read[^]*--login/);
  expect(refused.stderr.match(/^Fix:/gm)).toHaveLength(1);
  expect((await run('list', '--login', '--url', url)).stdout).toContain('search_titles');
  expect((await run('list', '--protocol', '2025-11-25', '--url', url)).stdout).toContain('search_titles');
  const checks = ['2026-07-28', '2025-11-25'].map((revision) => run('check', '--protocol', revision, '--url', url));
  for (const { code, stdout } of await Promise.all(checks))
    expect([code, stdout]).toEqual([0, expect.stringMatching(/probes\): 0 errors, 0 warnings/)]);
  expect(recorded().join()).toContain('"status":403');
  const short = await run(...cancel);
  expect([short.code, short.stderr]).toEqual([
    4,
    expect.stringMatching(/insufficient_scope[^]*books:read orders:write/),
  ]);
  expect((await run(...cancel, '--login')).stdout).toContain('cancelled');
  expect((await run('logout', '--url', url)).stdout).toContain('has revoked the token');
  expect((await run('list', '--url', url)).code).toBe(4);
  expect(recorded().join()).not.toContain('eyJ');
});

test('processes that find a token expired spend its rotating refresh token once', async () => {
  const server = await guarded();
  const { run } = person();
  const call = ['call', 'tell', '--url', server.url];
  await run(...call, '--login');
  server.access = undefined;
  // The refresh is held until every process has been refused, so that all of them want one.
  const discoveries = () => server.at('/.well-known/oauth-authorization-server').length;
  server.routes['/token'] = async (heard) => {
    await expect.poll(discoveries, { timeout: 25_000 }).toBe(4);
    return server.token(heard);
  };
  const runs = await Promise.all([run(...call), run(...call), run(...call)]);
  expect(runs.map(({ code }) => code)).toEqual([0, 0, 0]);
  expect(server.at('/token').map(({ form }) => form.get('grant_type'))).toEqual([
    'authorization_code',
    'refresh_token',
  ]);
});

test('an expired token is refreshed before it is sent, and a valid one is sent without loading the SDK', async () => {
  const server = await guarded();
  const spy = join(tempFolder(), 'spy.cjs');
  writeFileSync(spy, `process.on('exit', () => console.error(Object.keys(require.cache).join()));`);
  const { run } = person({ NODE_OPTIONS: `--require ${spy}` });
  const call = ['call', 'tell', '--url', server.url];
  server.tokens = { expires_in: -1 };
  await run(...call, '--login');
  server.tokens = {};
  server.heard.length = 0;
  expect((await run(...call)).stderr).toContain('flow-');
  expect(server.heard.map(({ path }) => path)).toEqual(['/token', '/mcp', '/mcp']);
  const { code, stderr } = await run(...call);
  expect([code, stderr]).toEqual([0, expect.not.stringContaining('flow-')]);
});

test.each([
  ['a browser, with DPoP', ['--login', '--dpop']],
  ['a client secret', ['--grant', 'client_credentials', '--client-id', 'mine']],
  ['a private key', ['--grant', 'client_credentials', '--client-id', 'mine', '--private-key']],
  ['an assertion', ['--grant', 'jwt_bearer']],
])('no secret of a sign-in with %s is recorded or printed, though the server repeats them', async (_, flags) => {
  const server = await guarded();
  server.tokens = { token_type: 'DPoP', id_token: 'planted-id-token' };
  const { run, home, recorded } = person({
    WIREBENCH_CLIENT_SECRET: 'planted secret',
    WIREBENCH_ASSERTION: 'planted-jwt',
  });
  const key = join(home, 'key.pem');
  writeFileSync(
    key,
    generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey.export({ type: 'sec1', format: 'pem' }),
  );
  const { code, stdout, stderr } = await run(
    'call',
    'tell',
    '--url',
    server.url,
    ...flags,
    ...(flags.includes('--private-key') ? [key] : []),
  );
  expect([code, stdout]).toEqual([0, expect.stringContaining('[masked access_token')]);
  const sent = server.heard.flatMap(({ headers, form }) => [
    headers.dpop,
    headers.authorization?.split(' ')[1],
    form.get('code_verifier'),
    form.get('client_assertion'),
  ]);
  const all = [stdout, stderr, ...recorded()].join();
  expect(['planted', ...sent].filter((secret) => typeof secret === 'string' && all.includes(secret))).toEqual([]);
});

test('a browser that never comes back ends the command at --timeout', async () => {
  const server = await guarded();
  server.routes['/authorize'] = () => ({ body: 'Who are you?' });
  const { code, stderr } = await person().run('list', '--login', '--timeout', '1.5', '--url', server.url);
  expect([code, stderr]).toEqual([4, expect.stringMatching(/✗ Consent .*did not come back/)]);
});

test.each([
  [['--grant', 'password', '--url', 'http://127.0.0.1/'], '--grant takes one of'],
  [['--client-secret', 'planted-secret', '--url', 'http://127.0.0.1/'], 'needs its --client-id'],
  [['--client-id', 'mine', '--demo'], 'for an HTTP server'],
])('%j is wrong usage', async (flags, message) => {
  const { code, stderr } = await wirebench('list', ...flags);
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test('the page uses the command line’s token, and "Copy as" leaves a variable in its place', async () => {
  const server = await guarded();
  const { run, home } = person();
  await run('list', '--login', '--url', server.url);
  // No other process can know the spent code.
  server.heard.length = 0;
  const page = await openPage(['--url', server.url], { WIREBENCH_HOME: home });
  expect((await page.server()).signIn).toMatchObject({ status: 'idle', token: { scopes: ['read'] } });
  await page.call('tell');
  const { curl } = await page.ask('copies', { method: 'tools/call', params: '{"name":"tell"}' });
  expect(curl).toContain(`'Authorization: Bearer '"$ACCESS_TOKEN"`);
  expect(JSON.stringify(page.heard) + (await page.recordingText())).not.toContain('planted');
});
