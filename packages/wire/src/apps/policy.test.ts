import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Allowance, APP_LIMITS } from './allowance.ts';
import { DOMAIN_LISTS, policyFor } from './policy.ts';

const NONE = { sources: [], relaxed: false };

test('with nothing declared, an app has its own inline code and no network', () => {
  expect(policyFor(undefined, NONE).directives.join('; ')).toBe(
    "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; media-src data:; " +
      "font-src 'none'; connect-src 'none'; frame-src 'none'; object-src 'none'; form-action 'none'; base-uri 'self'",
  );
});

test('public origins over TLS are allowed, each in the directives of its list', () => {
  const csp = {
    connectDomains: ['WSS://Live.example.com/', 'api.example.com'],
    resourceDomains: ['https://*.cdn.example'],
  };
  expect(policyFor(csp, NONE).directives).toEqual(
    expect.arrayContaining([
      'connect-src wss://live.example.com https://api.example.com',
      'font-src https://*.cdn.example',
    ]),
  );
});

test.each([
  'http://*',
  'https://*',
  'https://*.com',
  'http://localhost:3000',
  'https://app.localhost',
  'https://127.0.0.1',
  'https://0x7f.0x1',
  'https://2130706433',
  'https://printer.local',
  'https://intranet',
  'http://example.com',
  'ws://example.com',
  'https://example.com:8443',
  'https://example.com:*',
])('%s could be local, and waits for the person', (source) => {
  const csp = { connectDomains: [source] };
  expect(policyFor(csp, NONE)).toMatchObject({ held: [source], allowed: { connectDomains: [] } });
  expect(policyFor(csp, { ...NONE, sources: [source] }).directives).toContain(`connect-src ${source}`);
});

test('a framed page waits for the person, and a grant adds nothing that is not declared', () => {
  const policy = policyFor({ frameDomains: ['https://video.example'] }, { ...NONE, sources: ['http://localhost:1'] });
  expect(policy).toEqual({ ...policyFor({}, NONE), held: ['https://video.example'] });
});

test('no declaration adds a keyword, a directive or a line, even when all of it is agreed to', () => {
  const pieces = [
    'https://',
    'a.example',
    '*',
    ';',
    ' ',
    ',',
    '\n',
    "'unsafe-eval'",
    'data:',
    'http:',
    '/',
    ':80',
    '.',
  ];
  const entry = fc.oneof(
    fc.array(fc.constantFrom(...pieces), { maxLength: 5 }).map((parts) => parts.join('')),
    fc.jsonValue(),
  );
  const property = fc.property(fc.constantFrom(...DOMAIN_LISTS), fc.array(entry), (list, entries) => {
    const csp = { [list]: entries };
    const { directives } = policyFor(csp, { ...NONE, sources: policyFor(csp, NONE).held });
    const withoutOrigins = (directive: string) => directive.replace(/ (https?|wss?):\/\/[^\s;,']+| 'none'/g, '');
    expect(directives.map(withoutOrigins)).toEqual(policyFor({}, NONE).directives.map(withoutOrigins));
  });
  fc.assert(property, { seed: 9, numRuns: 500 });
});

test('an app may burst, and keep a steady pace up to its total, but not loop', () => {
  const firstRefusal = (gapMs: number, length: number) => {
    const allowance = new Allowance();
    for (let count = 1; ; count++) if (allowance.spend(length, count * gapMs)) return count;
  };
  expect(firstRefusal(0, 10)).toBe(APP_LIMITS.burst + 1);
  expect(firstRefusal(16, 10)).toBe(APP_LIMITS.messages + 1);
  expect(firstRefusal(1000, 2 ** 20)).toBe(257);
});
