import { type JsonObject, readSkill } from '@wirebench/wire';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { Traffic } from '../test-traffic.ts';
import { entry, fileOf, MANUAL, ROOT, read, SERVES_SKILLS, URI } from './test-skill.ts';
import { digestOf, type Masked, verifySkillFile } from './verify.ts';

const base64 = (bytes: Uint8Array) => btoa(String.fromCharCode(...bytes));

/** The verdict on `served`, under an entry made for `listed`, as one line. */
function verdictOn(served: string | JsonObject, listed: string, fields?: JsonObject, masked?: Masked): string {
  const skill = readSkill(
    entry({ resources: [fileOf(URI, listed)], frontmatter: { ...entry().frontmatter, ...fields } }),
  );
  const verdict = verifySkillFile(skill, URI, typeof served === 'string' ? { text: served } : served, masked);
  return verdict.status === 'unverified' ? verdict.mismatches.map(({ text }) => text).join(' | ') : verdict.status;
}
const withYaml = (yaml: string) => MANUAL.replace('\n---', () => `\n${yaml}\n---`);
const verdictOnYaml = (yaml: string, fields?: JsonObject) => verdictOn(withYaml(yaml), withYaml(yaml), fields);

test('a digest is SHA-256', () => {
  expect(digestOf(new TextEncoder().encode('abc'))).toBe(
    'sha256:ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad',
  );
});

test.each([
  MANUAL,
  `\uFEFF${MANUAL}`,
  `\uFEFF${MANUAL}é📕`.replaceAll('\n', '\r\n'),
  MANUAL.replace(/---\n\n.*/s, '--- '),
])('%j is verified as text and as a blob', (file) => {
  expect(verdictOn(file, file)).toBe('verified');
  expect(verdictOn({ blob: base64(new TextEncoder().encode(file)) }, file)).toBe('verified');
});

test('a file that was altered on its way is a mismatch, which says how', () => {
  expect(verdictOn(MANUAL, `\uFEFF${MANUAL}`)).toMatch(/^has 65 bytes, .* 68; it would match with a byte order mark$/);
  expect(verdictOn(MANUAL, MANUAL.replaceAll('\n', '\r\n'))).toMatch(/with CRLF line endings$/);
  expect(verdictOn({ blob: '%' }, MANUAL)).toBe('came as neither text nor base64');
});

test('any bytes are verified, and not with one bit changed', () => {
  const uri = `${ROOT}/a%20b.bin`;
  const property = fc.property(fc.uint8Array({ minLength: 1 }), fc.nat(), (bytes, at) => {
    const skill = readSkill(entry({ resources: [fileOf(uri, bytes)] }));
    const changed = bytes.map((byte, index) => (index === at % bytes.length ? byte ^ 1 : byte));
    const statuses = [bytes, changed].map((each) => verifySkillFile(skill, uri, { blob: base64(each) }).status);
    expect(statuses).toEqual(['verified', 'unverified']);
  });
  fc.assert(property, { seed: 9 });
});

test('front matter is compared by value, whatever its style', () => {
  const property = fc.property(fc.jsonValue({ maxDepth: 3 }), (value) => {
    const metadata: unknown = JSON.parse(JSON.stringify(value));
    expect(verdictOnYaml(stringify({ metadata }).trimEnd(), { metadata })).toBe('verified');
  });
  fc.assert(property, { seed: 9 });
  expect(verdictOnYaml('on: 2027-01-02\na: &a [1]\nb: *a', { b: [1], a: [1], on: '2027-01-02' })).toBe('verified');
  expect(verdictOnYaml('metadata: {v: 1.0}', { metadata: { v: '1.0' } })).toMatch(
    /metadata.v is 1 in the file and "1.0" in the entry/,
  );
  expect(verdictOnYaml('allowed-tools: Bash')).toMatch(/allowed-tools is "Bash" in the file and missing in the entry/);
});

test('YAML that is broken, explodes or never ends is a mismatch', () => {
  const levels = Array.from({ length: 12 }, (_, at) => `l${at + 1}: &l${at + 1} [${`*l${at},`.repeat(9)}]`);
  expect(verdictOnYaml(['l0: &l0 x', ...levels].join('\n'))).toMatch(/cannot be read as YAML: Excessive alias/);
  expect(verdictOnYaml('a: &a [*a]', { a: [[[]]] })).toMatch(/other front matter/);
  expect(verdictOnYaml(`a: ${'['.repeat(20_000)}`)).toMatch(/cannot be read as YAML/);
  expect(verdictOnYaml(`a: ${'x'.repeat(200_000)}`)).toBe('unchecked');
  expect(verdictOn('# Hello', '# Hello')).toMatch(/does not begin with front matter/);
});

test('what the recording masks is no mismatch, and hides no other', () => {
  const [real, masked] = [withYaml('key: sk-12345678'), withYaml('key: [masked KEY]')];
  const both = { entry: true, file: true };
  const key = '[masked KEY]';
  expect(verdictOn(masked, real, { key }, both)).toBe('unchecked');
  expect(verdictOn({ blob: btoa(real) }, real, { key }, { entry: true })).toBe('verified');
  expect(verdictOn(masked, real, { key, description: 'Other.' }, both)).toMatch(
    /^has other front matter[^;]*description[^;]*$/,
  );
  expect(verdictOn(masked, real, { key })).toMatch(/^has \d+ bytes/);
});

test('a file is held against the latest entry of its own connection, and of each skill around it', () => {
  const traffic = new Traffic(SERVES_SKILLS);
  const outer = { ...entry(), uri: 'skill://shop/SKILL.md', resources: [fileOf(URI, 'older')] };
  const statuses = (uri: string) => traffic.findings.skills.view(uri)?.reads.map(({ verdict }) => verdict.status);
  traffic.list('skills', [entry(), outer]);
  read(traffic, URI, MANUAL);
  expect([statuses(URI), statuses(outer.uri)]).toEqual([['verified'], ['unverified']]);
  traffic.list('skills', [entry()]);
  expect([statuses(URI), statuses(outer.uri)]).toEqual([['verified'], undefined]);
  traffic.ask('skills/get', { uri: URI }, { skill: entry({ resources: 'dynamic' }) });
  expect(statuses(URI)).toEqual([]);
  read(traffic, URI, `${MANUAL}More.`);
  traffic.conn = 2;
  traffic.handshake();
  read(traffic, URI, 'After a restart.');
  expect(statuses(URI)).toEqual(['dynamic']);
});

test('entries whose URIs name no SKILL.md are each held, and claim only their own files', () => {
  const traffic = new Traffic(SERVES_SKILLS);
  const uris = ['skill://one', 'skill://two', 'file:///skills/a.md', 'file:///skills/b.md'];
  traffic.list(
    'skills',
    uris.map((uri) => entry({ uri, resources: [fileOf(uri, MANUAL)] })),
  );
  for (const uri of uris) read(traffic, uri, MANUAL);
  const reads = uris.map((uri) => traffic.findings.skills.view(uri)?.reads);
  expect(reads).toMatchObject(uris.map((uri) => [{ uri, verdict: { status: 'verified' } }]));
  expect(traffic.of('skill-uri')).toHaveLength(4);
});
