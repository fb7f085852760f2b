import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ownServer, type Running, serving, stdio, tempFolder, WIREBENCH, wirebench } from '../support/cli.ts';

interface Found {
  rule: string;
  severity: string;
  message: string;
}

const planted = (...flags: string[]) => stdio(ownServer('planted'), ...flags);
const findings = (run: Running) => (run.json as { findings: Found[] }).findings;
const faults = (run: Running) => findings(run).filter(({ severity }) => severity !== 'note');
const rules = (run: Running) => findings(run).map(({ rule }) => rule);

const CALLS = ['wrong_output', 'no_output', 'bad_base64', 'no_content', 'backwards', 'asks_secret', 'nags'];

/** What a message must say of each fault that is planted. */
const PLANTED = [
  /stdout.*Planted server starting|Planted server starting.*stdout/,
  /"has space"/,
  /"twice"/,
  /"no_schema".*inputSchema/,
  /"array_root"/,
  /"bad_type"/,
  /"dangling_ref".*gone/,
  /"number_header"/,
  /"no uri"/,
  /a:\/\/b.*name/,
  /ttlMs/,
  /resultType/,
  /prompts\/list/,
  /"wrong_output".*total/,
  /"no_output".*structuredContent/,
  /base64/,
  /"no_content".*content/,
  /progress/i,
  /password/,
  /different order/,
  /unknown method.*-32601/,
  /cursor/,
  /without _meta/,
  /1900-01-01/,
];

describe.concurrent('wirebench check', () => {
  test('names each planted fault, and finds the same in its own recording', async () => {
    const record = join(tempFolder(), 'check.jsonl');
    const calls = CALLS.flatMap((name) => ['--call', name]);
    const run = await wirebench('check', '--json', '--record', record, ...calls, ...planted());
    expect(run.code).toBe(1);
    expect(PLANTED.filter((fault) => !faults(run).some(({ message }) => fault.test(message)))).toEqual([]);
    expect(rules(run)).toEqual(
      expect.arrayContaining([
        'description-missing',
        'description-changed',
        'invisible-characters',
        'host-openai-array-items',
      ]),
    );
    expect(run.stderr).toMatch(/Your password\? \(declined[^]*keeps asking/);
    const again = await wirebench('check', '--json', record);
    expect([again.code, again.json]).toEqual([1, run.json]);
  });

  test('calls nothing unasked, and goes on past a crash and a hang', async () => {
    const run = await wirebench('check', '--json', '--timeout', '1', ...planted('--fragile', '--legacy'));
    expect(rules(run)).toEqual(expect.arrayContaining(['probe-crash', 'probe-hang', 'probe-unsupported-version']));
    expect(run.methods.filter((method) => /call|read|get/.test(method))).toEqual([]);
    expect(run.code).toBe(1);
  });

  test('probes the Origin and the headers of an HTTP server', async () => {
    const { url } = await serving(ownServer('planted'), '--http');
    expect(rules(await wirebench('check', '--json', '--url', url))).toEqual(
      expect.arrayContaining(['probe-origin', 'probe-header-mismatch', 'probe-version-header']),
    );
  });

  test.for(['2026-07-28', '2025-11-25'])('finds the demo server clean in %s, on stdio and HTTP', async (revision) => {
    const { url } = await serving(WIREBENCH, 'demo-server', '--port', '0');
    for (const target of [['--demo'], ['--url', url]]) {
      const calls = ['--call', 'search_titles={"query":"sea"}', '--call', 'order_book={"isbn":"9780000000019"}'];
      const run = await wirebench('check', '--json', '--strict', '--protocol', revision, ...calls, ...target);
      expect([run.code, findings(run)]).toEqual([0, []]);
    }
  });

  test('explains a server that never connects', async () => {
    const run = await wirebench('check', '--json', ...planted('--hopeless'));
    expect([run.code, run.json]).toMatchObject([1, { error: { kind: 'transport' } }]);
    expect(faults(run).map(({ message }) => message)).toContainEqual(expect.stringContaining('"other"'));
    expect(await wirebench('check', '--', 'wirebench-no-such-command')).toMatchObject({ code: 3 });
  });

  test.for([
    ['indented', 'stdout-noise'],
    ['unended', 'frame-newline'],
    ['string-id', 'reply-id'],
  ] as const)('does not wait out the start of a server whose replies are %s', async ([how, rule]) => {
    const run = await wirebench('check', '--json', '--protocol', '2026-07-28', ...stdio(ownServer('garbling'), how));
    const errors = findings(run).filter(({ severity }) => severity === 'error');
    expect([run.code, errors, run.json]).toMatchObject([1, [{ rule }], { error: { kind: 'transport' } }]);
  });

  test('gives up on a list of empty pages, and on a subscription that is not acknowledged', async () => {
    const run = await wirebench('check', '--json', ...stdio(ownServer('garbling')));
    expect(rules(run)).toEqual(expect.arrayContaining(['cursor-loop', 'subscription-unacknowledged']));
    expect(run.json).not.toHaveProperty('error');
  });

  test('does not pass when a call that it was given brought nothing to check', async () => {
    const run = (...words: string[]) =>
      wirebench('check', '--timeout', '1', ...words, ...stdio(ownServer('unruly'), '--era=legacy'));
    const [hung, misspelt] = await Promise.all([run('--mute=*', '--call=hang'), run('--mute=*', '--call=ecko')]);
    expect([hung.code, misspelt.code]).toEqual([3, 2]);
  });

  test('reports a recording as text, JUnit and SARIF, with the server’s text as text', async () => {
    const folder = tempFolder();
    const [record, out] = [join(folder, 'check.jsonl'), join(folder, 'junit.xml')];
    const text = await wirebench(
      'check',
      '--record',
      record,
      '--host-table',
      '--format=junit',
      '--out',
      out,
      ...planted(),
    );
    expect(text.stdout).toMatch(/^error [^]*\nwarning [^]*\nnote [^]*\nno_items +ok +refused [^]*\nChecked planted/);
    const xml = readFileSync(out, 'utf8');
    expect(xml).toContain('&#60;b&#62;&#38;');
    expect(xml.replace(/<\/?(\?xml|testsuites?|testcase|failure|system-out)\b[^<>]*>|&#\d+;/g, '')).not.toMatch(
      /[<>&\uffff]/,
    );
    expect(text.stdout + xml).not.toContain('\u001b');

    const sarif = await wirebench('check', '--format', 'sarif', record);
    const location = { physicalLocation: { region: { startLine: expect.any(Number) } } };
    expect(sarif.json).toMatchObject({ version: '2.1.0', runs: [{ tool: { driver: { name: 'Wirebench' } } }] });
    expect((sarif.json as { runs: { results: object[] }[] }).runs[0]?.results[0]).toMatchObject({
      level: 'error',
      locations: [location],
    });
    expect(sarif.stdout).toContain('{{0}}[x] (y)');

    const errors = faults(await wirebench('check', '--json', record)).filter(({ severity }) => severity === 'error');
    const muted = ['--mute', errors.map(({ rule }) => rule).join(), record];
    const ends = [
      muted,
      ['--strict', ...muted],
      ['--host', 'openai', ...muted],
      ['--mute', 'nonesuch', record],
      ['--out', record, record],
      [out],
    ];
    const codes = await Promise.all(ends.map(async (words) => (await wirebench('check', ...words)).code));
    expect(codes).toEqual([0, 1, 1, 2, 2, 2]);
  });
});
