import { chmodSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { compactJson, differences, type SavedCall } from '@wirebench/wire';
import fc from 'fast-check';
import { afterAll, describe, expect, it } from 'vitest';
import { jsonText } from '../../../wire/src/json/arbitrary.ts';
import { accept } from './accept.ts';
import type { Seen } from './replay.ts';
import { SavedFile } from './saved-file.ts';

const folder = mkdtempSync(join(tmpdir(), 'wirebench-saved-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

let files = 0;
function fileOf(text: string): SavedFile {
  const path = join(folder, `${++files}.json`);
  writeFileSync(path, text);
  return new SavedFile(path);
}
const textOf = ({ path }: SavedFile) => readFileSync(path, 'utf8');
const parse = (text: string) => new SavedFile('calls.json').parse(text);
const named = (name: string): SavedCall => ({ name, method: 'ping', answers: [], expect: {}, ignore: [] });

function seen(call: SavedCall | undefined, reply: string, ignore: string[] = []): Seen {
  if (!call) throw new Error('The file has no call.');
  return { call, reply, ignore, changed: new Map(), unasked: [], settles: true };
}

const BY_HAND = `// Checked before each release.
{
\t"wirebench": 1,
\t"owner": "billing",
\t"calls": [
\t\t// The price must keep its digits.
\t\t{
\t\t\t"method": "tools/call", "name": "price",
\t\t\t"params": {"name": "price", "arguments": {"2": 1.0, "1": 12345678901234567890,}},
\t\t\t"x-ticket": 7,
\t\t\t"expect": {
\t\t\t\t"result": {
\t\t\t\t\t"at": "noon", // varies
\t\t\t\t\t"price": 1.10, // in euros
\t\t\t\t\t"gone": true
\t\t\t\t},
\t\t\t\t"equals": {".result.price": 1.10},
\t\t\t},
\t\t}, // the only one
\t],
}
`;

describe('a saved-calls file', () => {
  it('is read with its comments, trailing commas, digits and key order', () => {
    const { entries, notes } = parse(BY_HAND);
    expect(entries[0]?.call.params).toBe('{"name":"price","arguments":{"2":1.0,"1":12345678901234567890}}');
    expect(notes).toEqual(['calls.json, line 4: "owner" is kept, but Wirebench does not use it.']);
  });

  it.each(['\n', '\r\n'])('accepts only what differs and is not ignored, with lines that end in %j', async (end) => {
    const file = fileOf(BY_HAND.replaceAll('\n', end));
    chmodSync(file.path, 0o664);
    const reply = '{"result":{"resultType":"complete","price":2.50,"at":"dusk","new":[1.0]}}';
    await file.accept([seen(file.read().entries[0]?.call, reply, ['at'])]);
    const expected = BY_HAND.replaceAll('1.10', '2.50').replace('"gone": true', '"new": [1.0]');
    expect(textOf(file)).toBe(expected.replaceAll('\n', end));
    if (process.platform !== 'win32') expect(statSync(file.path).mode & 0o777).toBe(0o664);
  });

  it('keeps the rest of the text when calls are added, edited and removed', async () => {
    const file = fileOf(BY_HAND);
    await Promise.all([file.add([named('one')]), file.add([named('two')])]);
    expect(await file.edit('one', '{\n\t"name": "uno", // renamed\n\t"method": "ping"\n} // the "last" }')).toBe('uno');
    expect(textOf(file)).toContain('\t\t{\n\t\t\t"name": "uno", // renamed\n');
    await expect(file.edit('uno', '{"name":"two","method":"ping"}')).rejects.toThrow('already named "two"');
    await expect(file.edit('uno', '{"name":"uno",\n"method":1}')).rejects.toThrow('The call, line 2: "method" must be');
    await file.remove('two');
    await file.remove('uno');
    expect(textOf(file)).toContain(BY_HAND.slice(0, BY_HAND.indexOf(', // the only')));
    expect(textOf(file)).toContain('// the only one');
    expect(file.read().entries.map(({ call }) => call.name)).toEqual(['price']);
  });

  it('accepts nothing into a call that was changed after it ran, and never writes to another kind of file', async () => {
    const file = fileOf(BY_HAND);
    await expect(file.accept([seen(named('price'), '{"result":{}}')])).rejects.toThrow('was changed after it ran');
    const other = fileOf('{"name": "my-package"}');
    await expect(other.add([named('one')])).rejects.toThrow('neither a recording nor saved calls');
    expect([textOf(file), textOf(other)]).toEqual([BY_HAND, '{"name": "my-package"}']);
  });

  it('accepts into a call that it took from a server which spaces its JSON', async () => {
    const file = fileOf('');
    const call = { ...named('spaced'), params: '{"a": [1, 2]}', expect: { reply: '{"result": {"n": 1}}' } };
    await file.add([call]);
    await file.accept([seen(call, '{"result": {"n": 2}}')]);
    expect(file.read().entries[0]?.call.expect.reply).toBe('{"result":{"n":2}}');
  });

  it('gives back any value that is saved, token for token', async () => {
    const values = fc.sample(jsonText, { numRuns: 100, seed: 7 });
    const file = fileOf('');
    await file.add(values.map((value, index) => ({ ...named(`${index}`), params: `{"v":${value}}` })));
    expect(file.read().entries.map(({ call }) => call.params)).toEqual(
      values.map((each) => compactJson(`{"v":${each}}`)),
    );
  });

  it('expects any reply once it has accepted it', () => {
    const property = fc.property(jsonText, jsonText, (before, after) => {
      const call = `{"name":"a","method":"b","expect":{"result":{"v":${before}}}}`;
      const { source, entries } = parse(`{"wirebench":1,"calls":[${call}]}`);
      const reply = `{"result":{"v":${after}}}`;
      for (const entry of entries) accept(source, entry.node, seen(entry.call, reply));
      expect([...differences(parse(source.changed()).entries[0]?.call.expect.reply, reply)]).toEqual([]);
    });
    fc.assert(property, { seed: 7, numRuns: 200 });
  });

  // What a JSON Schema cannot say; the rest is in the test that holds the reader to the schema.
  it.each([
    ['"expcet": {}', '"expcet" means nothing here. Did you mean "expect"?'],
    ['"assertions": []', 'Did you mean "expect"?'],
    ['"is_error": true', 'An expectation goes in a call’s "expect".'],
    ['"arguments": {}', 'It goes in "params".'],
    ['"expect": {"equal": {}}', '"equal" is not an expectation. Did you mean "equals"?'],
    ['"expect": {}, "expect": {}', '"expect" is there twice.'],
    ['"expect": {"equals": {".a": 1, ".a": 2}}', '".a" is there twice.'],
    ['"expect": {"matches": {".a": "("}}', 'Invalid regular expression'],
    ['"ignore": ["/a/b"]', 'is not a path'],
    ['"params": {} "expect": {}', 'a comma is missing'],
    ['}, {"name": "a", "method": "b"', 'there is already a call named "a"'],
  ])('names the line of %s', (members, said) => {
    const read = () => parse(`{"wirebench": 1,\n"calls": [{"name": "a", "method": "b",\n${members}}]}`);
    expect(read).toThrow(said);
    expect(read).toThrow('calls.json, line 3');
  });

  it('refuses a newer format by name', () => {
    expect(() => parse('{"wirebench": 2, "suites": []}')).toThrow('is in format 2');
  });
});
