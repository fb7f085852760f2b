import { describe, expect, test } from 'vitest';
import { start, unrulyHttp, wirebench } from '../support/cli.ts';

describe.concurrent('Streamable HTTP', () => {
  test('a modern call carries every header, x-mcp-header parameters included', async () => {
    const { url } = await unrulyHttp();
    const args = '{"region":"Tromsø","shard":{"id":42}}';
    const run = await wirebench('call', 'headers', '--args', args, '--header', 'X-Team: blue', '--url', url);
    expect(run.json).toMatchObject({
      accept: 'application/json, text/event-stream',
      'content-type': 'application/json',
      'mcp-protocol-version': '2026-07-28',
      'mcp-method': 'tools/call',
      'mcp-name': 'headers',
      'mcp-param-region': `=?base64?${Buffer.from('Tromsø').toString('base64')}?=`,
      'mcp-param-shard': '42',
      'x-team': 'blue',
    });
    const sent = await wirebench(
      'send',
      'tools/call',
      '--params',
      `{"name":"headers","arguments":${args}}`,
      '--url',
      url,
    );
    expect(sent.stdout).toContain('mcp-param-shard');
    const read = await wirebench('read', 'unruly:headers', '--url', url);
    expect(read.stdout).toContain(String.raw`\"mcp-name\":\"unruly:headers\"`);
  });

  test('a legacy call carries its revision only, and needs no list', async () => {
    const { url } = await unrulyHttp('--era=legacy', '--revision=2025-06-18');
    const run = await wirebench('call', 'headers', '--args', '{"region":"north"}', '--url', url);
    expect(Object.entries(run.json as object).filter(([name]) => name.startsWith('mcp-'))).toEqual([
      ['mcp-protocol-version', '2025-06-18'],
    ]);
    expect(run.methods).not.toContain('tools/list');
  });

  test.for([[[]], [['--sse']], [['--sse', '--crlf']]])(
    'digits and split characters survive with %j',
    async ([flags = []]) => {
      const { url } = await unrulyHttp(...flags);
      expect((await wirebench('call', 'split', '--url', url)).stdout).toBe('é😀\n');
      expect((await wirebench('call', 'digits', '--json', '--url', url)).stdout).toContain('9007199254740993,"1":1.10');
    },
  );

  test('a modern call is cancelled by closing its stream', async () => {
    const { server, url } = await unrulyHttp('--sse');
    const run = start('call', 'hang', '--url', url);
    await run.says(/hanging/);
    run.child.kill('SIGINT');
    await Promise.all([run.closed, server.says(/the client closed the stream/)]);
    expect([run.code, run.methods]).toEqual([130, ['server/discover', 'tools/call']]);
  });

  test('a legacy call is cancelled by a notification, which arrives before the command ends', async () => {
    const { server, url } = await unrulyHttp('--sse', '--era=legacy');
    expect((await wirebench('call', 'hang', '--timeout=0.5', '--url', url)).code).toBe(3);
    expect(await server.says(/heard .*cancelled.*/)).toContain('"requestId":3');
  });

  test('a question on a legacy server’s own stream is heard', async () => {
    const { url } = await unrulyHttp('--era=legacy');
    const run = await wirebench('call', 'asks', '--answer=decline', '--answer=Hello', '--url', url);
    expect([run.code, run.stdout]).toEqual([0, expect.stringContaining('{"action":"decline"}')]);
  });

  test('a server that dies in a call, and is then not there, is reported with the cause', async () => {
    const { url } = await unrulyHttp('--sse');
    const crashed = await wirebench('call', 'crash', '--url', url);
    expect([crashed.code, crashed.stderr]).toEqual([3, expect.stringContaining('was cut')]);
    const gone = await wirebench('list', '--url', url);
    expect([gone.code, gone.stderr]).toEqual([3, expect.stringContaining('was refused')]);
  });

  test('a wrong path exits 3, and a need for credentials 4', async () => {
    const { url } = await unrulyHttp();
    const lost = await wirebench('list', '--url', `${url}/nowhere`);
    expect([lost.code, lost.stderr]).toEqual([3, expect.stringMatching(/HTTP 404.*No such page/)]);
    const locked = await wirebench('list', '--json', '--url', url.replace('/mcp', '/locked'));
    expect([locked.code, locked.json]).toMatchObject([4, { error: { kind: 'sign-in', httpStatus: 401 } }]);
  });

  test('a notification is delivered', async () => {
    const { server, url } = await unrulyHttp();
    expect((await wirebench('send', 'notifications/x', '--params', '{"n":1.10}', '--url', url)).code).toBe(0);
    expect(await server.says(/heard .*/)).toBe(
      'heard {"jsonrpc":"2.0","method":"notifications/x","params":{"n":1.10}}',
    );
  });
});
