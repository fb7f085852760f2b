import { describe, expect, test } from 'vitest';
import { start, unruly, wirebench } from '../support/cli.ts';

describe.concurrent('arguments', () => {
  test.for([
    ['text=007 count=9007199254740993 price=1.10', '{"text":"007","count":9007199254740993,"price":1.10}'],
    [
      'text=true maybe=null either=12 level=1 tags=5',
      '{"text":"true","maybe":null,"either":12,"level":"1","tags":["5"]}',
    ],
    [
      'text= maybe=false either=1.5 level=2 tags=a tags=b',
      '{"text":"","maybe":false,"either":"1.5","level":2,"tags":["a","b"]}',
    ],
    [
      'text=a=b tags=["x"] shard={"id":1.0} loop=3 other=x',
      '{"text":"a=b","tags":["x"],"shard":{"id":1.0},"loop":3,"other":"x"}',
    ],
    ['count=2 --args={"price":1.10,"count":1}', '{"price":1.10,"count":2}'],
  ])('%s is typed by the schema', async ([words = '', sent]) => {
    expect((await wirebench('call', 'echo', ...words.split(' '), ...unruly())).stdout).toBe(`${sent}\n`);
  });

  test('--args is sent as written, with no list first', async () => {
    const args = '{"b": 9007199254740993, "1":1.10, "b":"\\u0041"}';
    const run = await wirebench('call', 'echo', '--args', args, ...unruly());
    expect([run.stdout, run.methods]).toEqual([`${args}\n`, ['server/discover', 'tools/call']]);
  });

  test('a value that fits no type of its field is not sent', async () => {
    const run = await wirebench('call', 'echo', 'count=many', ...unruly());
    expect([run.code, run.stderr]).toEqual([2, expect.stringContaining('count takes integer, not "many"')]);
    expect(run.methods).not.toContain('tools/call');
  });

  test('listing stops at the page that has the tool', async () => {
    const run = await wirebench('call', 'tool1', 'a=1', ...unruly('--cursors=endless'));
    expect(run.methods).toEqual(['server/discover', 'tools/list', 'tools/list', 'tools/call']);
  });
});

describe.concurrent('output', () => {
  test('--json is the result as received, and the readable form keeps digits too', async () => {
    expect((await wirebench('call', 'digits', '--json', ...unruly())).stdout).toBe(
      '{"structuredContent": {"z":9007199254740993,"1":1.10},"content":[],"new":1e2}\n',
    );
    expect((await wirebench('call', 'digits', ...unruly())).stdout).toBe(
      '{\n  "z": 9007199254740993,\n  "1": 1.10\n}\n',
    );
  });

  test('every kind of content is readable', async () => {
    expect((await wirebench('call', 'kinds', ...unruly())).stdout).toBe(`words
[image image/png 3 B]
[audio audio/wav 6 B]
[link file:///a a]
[resource file:///b]
inside
[resource file:///c 1 B]
{
  "type": "hologram"
}
[structured]
[
  1
]
`);
  });

  test('megabytes come whole through a pipe', async () => {
    const { stdout } = await wirebench('call', 'large', ...unruly());
    expect([stdout.length, stdout.slice(-8)]).toEqual([5_200_008, 'the end\n']);
  });

  test('a reader that leaves early causes no complaint', async () => {
    const run = start('call', 'large', ...unruly());
    run.child.stdout.destroy();
    await run.closed;
    expect([run.code, run.stderr]).toEqual([0, expect.not.stringContaining('EPIPE')]);
  });

  test('a tool error is a result, and exits 1', async () => {
    expect(await wirebench('call', 'fails', ...unruly())).toMatchObject({ code: 1, stdout: 'Out of stock\n' });
  });

  test('a server’s error is passed on as it came, and cannot pose as Wirebench’s', async () => {
    const run = await wirebench('call', 'refuses', '--json', ...unruly());
    const error = { code: -32001, message: 'No', data: { kind: 'timeout', from: 'wirebench' } };
    expect([run.code, run.json]).toEqual([1, { error }]);
  });
});

describe.concurrent('usage', () => {
  test.for(['', 'list', 'call', 'read', 'prompt', 'send', 'demo-server'])('%s --help has examples', async (name) => {
    const run = await wirebench(...(name ? [name] : []), '--help');
    expect([run.code, run.stdout]).toEqual([0, expect.stringMatching(`Examples?:\n  wirebench ${name}`)]);
  });

  test.for([
    ['call --demo', 'needs the name of a tool'],
    ['call echo', 'Name a server'],
    ['call echo node server.js', '"node" is not name=value'],
    ['call echo --args={ --demo', '--args takes JSON'],
    ['list widgets --demo', 'not "widgets"'],
    ['list --verbose --demo', "Unknown option '--verbose'"],
    ['list --protocol=1 --demo', '--protocol takes auto'],
    ['read a b --demo', 'one word too many'],
    ['read a --fresh-url=http://localhost --demo', 'second instance'],
    ['list --config=absent.json', 'absent.json cannot be read'],
  ])('%s exits 2 with one line, and with --json an error', async ([words = '', said = '']) => {
    const run = await wirebench(...words.split(' '), '--json');
    const error = { kind: 'usage', message: expect.stringContaining(said) };
    expect([run.code, run.json]).toEqual([2, { error, from: 'wirebench' }]);
    expect(run.stderr).toMatch(/^wirebench: .*\n$/);
  });
});
