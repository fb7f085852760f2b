import { asString, parseJson, type Target } from '@wirebench/wire';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Masker } from './masker.ts';
import { isSecretName } from './secret-names.ts';

const SECRET = 's3cr3t-v4lue';
const stdio = (env: Record<string, string>, ...args: string[]): Target => ({
  transport: 'stdio',
  command: 'node',
  args,
  env,
});
const http = (url: string, ...headers: [string, string][]): Target => ({ transport: 'http', url, headers });
const hiding = (...values: string[]) =>
  new Masker(stdio(Object.fromEntries(values.map((value, n) => [`TOKEN${n || ''}`, value]))));

test.each(
  'API_KEY apiKey --api-key API_KEY_PROD GITHUB_PERSONAL_ACCESS_TOKEN PGPASSWORD MYSQL_PWD Pwd X-Api-Key Authorization Cookie SENTRY_DSN --client-secret'.split(
    ' ',
  ),
)('%s names a secret', (name) => expect(isSecretName(name)).toBe(true));

test.each(
  'MAX_TOKENS --max-tokens MAX_TOKEN TOKEN_BUDGET TOKENIZERS_PARALLELISM TOKEN_URL PASSWORD_FILE PWD PATH AUTHOR KEYBOARD SORT_KEY --no-auth WWW-Authenticate'.split(
    ' ',
  ),
)('%s does not', (name) => expect(isSecretName(name)).toBe(false));

const places = (value: string): Target[] => [
  stdio({ API_KEY: value }),
  stdio({ DATABASE_URL: `postgres://me:${value}@db/shop` }),
  stdio({ DB: `Server=db;Password=${value};Timeout=5` }),
  stdio({ OPENAPI_MCP_HEADERS: `{"Authorization": "Bearer ${value}", "Version": "1"}` }),
  stdio({}, '--token', value),
  stdio({}, `--api-key=${value}`),
  stdio({}, '-e', `API_KEY=${value}`),
  stdio({}, `--env=API_KEY=${value}`),
  stdio({}, '--header', `Authorization:Bearer ${value}`),
  stdio({}, '--config', `{"region":"eu","apiKey":"${value}"}`),
  stdio({}, '-c', `cd shop && API_KEY='${value}' node .`),
  stdio({}, '-c', `node . --token ${value} --verbose`),
  stdio({}, `--url=https://h.example/?a=1&token=${value}`),
  { transport: 'stdio', command: `API_KEY=${value}`, args: ['node'], env: {} },
  http(`https://me:${value}@h.example/mcp`),
  http(`https://h.example/mcp?code=${value}&page=2`),
  http('https://h.example/mcp', ['Authorization', `Bearer ${value}`]),
  http('https://h.example/mcp', ['Authorization', `Basic ${btoa(`me:${value}`)}`]),
  http('https://h.example/mcp', ['Cookie', `theme=dark; sid=${value}`]),
];

test.each(places(SECRET))('a secret is hidden in its place and wherever it reappears: %j', (target) => {
  const masker = new Masker(target);
  expect(JSON.stringify(masker.target)).not.toContain(SECRET);
  expect(masker.text(`bad key ${SECRET}!`)).toMatch(/^bad key \[masked [\w -]+\]!$/);
});

test.each(places('hunter2'))('a short secret is hidden only in its place: %j', (target) => {
  const masker = new Masker(target);
  expect(JSON.stringify(masker.target)).not.toContain('hunter2');
  expect(masker.text('a hunter2 b')).toBe('a hunter2 b');
});

test('ordinary settings stay as they are', () => {
  const target = stdio(
    { MAX_TOKENS: '100000000', GOOGLE_APPLICATION_CREDENTIALS: '/keys/shop.json', SETTINGS: '{"auth":true,"key":{}}' },
    ...'--no-auth /srv/documents --auth -v http://auth:8080/mcp?page=12345678 git+ssh://git@host/x'.split(' '),
  );
  expect(new Masker(target).target).toEqual(target);
});

test('a script keeps all but its secret', () => {
  expect(new Masker(stdio({}, '-c', `API_KEY=${SECRET} node .`)).target).toMatchObject({
    args: ['-c', 'API_KEY=[masked API_KEY] node .'],
  });
});

test('payload fields are not masked by name', () => {
  const text = '{"key":"abcdefghij","page_token":"abcdefghij","url":"https://h/?token=abcdefghij","error":{"code":1}}';
  const frame = { type: 'frame', conn: 1, from: 'server', text } as const;
  expect(hiding(SECRET).event(frame)).toBe(frame);
});

test('credential headers are masked by name, and the others only by value', () => {
  const headers = (cookie: string, code: string, echo: string, encoded: string): [string, string][] => [
    ['Set-Cookie', cookie],
    ['Location', `/next?code=${code}`],
    ['X-Echo', echo],
    ['Mcp-Name', encoded],
    ['Mcp-Param-Key', 'ordinary-data'],
  ];
  const sent = headers('sid=1', 'abcdefghij', SECRET, `=?base64?${btoa(` ${SECRET}`)}?=`);
  expect(
    hiding(SECRET).event({ type: 'http-response', http: 1, status: 307, statusText: '', headers: sent }),
  ).toMatchObject({
    headers: headers('[masked]', '[masked]', '[masked TOKEN]', '[masked]'),
  });
});

test.each([
  'pä/ss+w <rd',
  'p\\u00e4/ss+w <rd',
  'p\\u00e4\\/ss+w <rd',
  'pä/ss+w \\u003crd',
  'p\\u00E4/ss\\u002Bw \\u003Crd',
  'p\\\\u00e4/ss+w <rd',
  'p%C3%A4%2Fss%2Bw%20%3Crd',
  'p%C3%A4%2Fss%2Bw+%3Crd',
])('a secret is found when spelled %s', (spelling) => {
  expect(hiding('pä/ss+w <rd').text(`"${spelling}"`)).toMatch(/^"\[masked TOKEN( \d)?\]"$/);
});

test('a secret is found among bytes that are not UTF-8, which stay as they were', () => {
  const bytes = (text: string) => Buffer.concat([Buffer.of(0xff), Buffer.from(text)]).toString('base64');
  const event = hiding('pässwörd').event({ type: 'stderr', conn: 1, encoding: 'base64', text: bytes('é pässwörd') });
  expect(event).toMatchObject({ text: bytes('é [masked TOKEN]') });
});

test('a mask does not spell out a secret, and is not masked again', () => {
  const masker = new Masker(stdio({ URL: 'postgres://me:password@db', TOKEN: 'masked value' }));
  const masked = masker.text('my password');
  expect([masked, masker.text(masked), masker.restore(masked)]).toEqual(['my [masked value]', masked, 'my password']);
});

test('what only looks like a mask is never restored to a secret', () => {
  const masker = hiding(SECRET, 'another-secret', '12345678');
  const frame = (text: string, forApp?: number) => ({ type: 'frame', conn: 1, from: 'client', text, forApp }) as const;
  const lookalikes = '"[masked TOKEN1]","[masked number]","[masked lookalike]"';
  for (const body of [
    frame(`["${SECRET}",${lookalikes}]`),
    frame(`[${lookalikes}]`, 1),
    { type: 'app', run: 1, request: 1, by: 'app', text: `[${lookalikes}]` } as const,
  ]) {
    const { text } = masker.event(body) as typeof body;
    // This mask comes to stand for something only after the event was stored.
    masker.text('[12345678]');
    expect(text).not.toContain(SECRET);
    expect(masker.restore(text)).toBe(body.text);
  }
});

test('of overlapping secrets, no part is left', () => {
  expect(hiding('abcdefgh12', 'gh12345678').text('<abcdefgh12345678>')).toBe('<[masked TOKEN][masked TOKEN1 2]>');
});

test.each([
  ['12345678', '{"pin":-912345678.5,"s":"12345678"}', '{"pin":"[masked number]","s":"[masked TOKEN]"}'],
  ['nabcdefgh', '["\\nabcdefgh"]', '["[masked TOKEN 2]"]'],
  ['abcdefgh\\', '["abcdefgh\\""]', '["[masked TOKEN 2]"]'],
  ['{"k":"abc"}', '[{"k":"abc"}]', '[{"[masked TOKEN]":"[masked TOKEN 2]"}]'],
])('with the secret %s, %s stays JSON', (secret, text, masked) => expect(hiding(secret).text(text)).toBe(masked));

// A small alphabet makes secrets overlap each other, escapes and the JSON around them.
const piece = (minLength: number) =>
  fc.string({ unit: fc.constantFrom(...Array.from('an01u"\\\n,:]é')), minLength, maxLength: 12 });

test('masked JSON is JSON, is stable, and restores to the same text, wherever in it the secrets fall', () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      piece(0),
      fc.integer(),
      fc.array(tie('value')),
      fc.dictionary(piece(0), tie('value')),
    ),
  }));
  const cuts = fc.array(fc.tuple(fc.nat(), fc.integer({ min: 8, max: 20 })), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(fc.array(value, { minLength: 2 }), cuts, (document, where) => {
      const text = JSON.stringify(document);
      const masker = hiding(...where.map(([at, length]) => text.slice(at % text.length).slice(0, length)));
      const masked = masker.text(text);
      expect(parseJson(masked)).toBeDefined();
      expect(masker.restore(masked)).toBe(text);
      expect(masker.restore(masker.text(masked))).toBe(text);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('no secret survives in plain text, in a JSON string, or in JSON within one', () => {
  fc.assert(
    fc.property(fc.array(piece(8), { minLength: 1, maxLength: 3 }), piece(0), (secrets, filler) => {
      const masker = hiding(...secrets);
      const plain = filler + secrets.join(filler);
      const once = JSON.stringify(plain);
      const read = [plain, once, JSON.stringify(once)].map((text, depth) => {
        let masked = masker.text(text);
        expect(masker.restore(masked)).toBe(text);
        for (let n = 0; n < depth; n++) masked = asString(parseJson(masked)) ?? masked;
        return masked;
      });
      for (const secret of secrets) expect(read.filter((text) => text.includes(secret))).toEqual([]);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
