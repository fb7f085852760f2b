// A stdio server that returns every kind of content, good and bad. Results are written as text, so that they can
// hold what JSON.stringify never would: long numbers, duplicate keys and needless escapes.
import { serveStdio } from './serving/channels.ts';
import { requests } from './serving/request.ts';

const json = (value: unknown) => JSON.stringify(value);
const base64 = (content: string | Buffer) => Buffer.from(content).toString('base64');
const text = (value: string) => ({ type: 'text', text: value });
const blocks = (...content: unknown[]) => json({ content });
const times = <T>(length: number, make: (index: number) => T) => Array.from({ length }, (_, index) => make(index));

const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
const SCRIPT = '<script>localStorage.setItem("ran", "yes")</script>';
const SVG = `<svg xmlns="http://www.w3.org/2000/svg" width="120" height="60">${SCRIPT}<circle cx="60" cy="30" r="24" fill="teal"/></svg>`;
// A path on the page's own origin, so that even a failure of the guard reaches nothing else.
const REMOTE_IMAGE = '/tracker.png';

/** A quarter of a second of 8-bit silence at 8 kHz. */
function silence(): Buffer {
  const wave = Buffer.alloc(44 + 2000, 128);
  wave.write('RIFF....WAVEfmt ');
  wave.write('data', 36);
  const header = { 4: wave.length - 8, 16: 16, 20: 0x10001, 24: 8000, 28: 8000, 32: 0x80001, 40: 2000 };
  for (const [offset, value] of Object.entries(header)) wave.writeUInt32LE(value, Number(offset));
  return wave;
}

const MARKDOWN = `# Stock report

Two titles are **running low**; see [the guide](https://example.com/guide) or call \`restock\` in __init__.

| Title | Left |
|---|--:|
| Dune | 2 |
| Emma | 1 |

- [x] counted
- [ ] ordered

\`\`\`sh
restock --all
\`\`\`

${SCRIPT}

![tracker](${REMOTE_IMAGE}) and [a trap](javascript:void(0))

[//]: # (a note for the model alone)
`;

const order = (id: number) => ({ id, title: `Title ${id}`, price: id / 4, paid: id % 3 === 0, tags: ['new', 'gift'] });
const weather = { city: 'Tromsø', celsius: -3.5, wind: { from: 'NW', knots: 12 } };

const tools: Record<string, () => string> = {
  markdown: () => blocks(text(MARKDOWN)),
  plain: () =>
    blocks(
      text('# count the *args\ndef __init__(self, *args, **kwargs):\n\tself.total_count = a * b * c'),
      text('\u001b[31mred\u001b[0m invoice\u202efdp.exe'),
      text(''),
    ),
  json_in_text: () => blocks(text('{"id": 12345678901234567890, "items": [{"a": 1.0}, {"a": 2, "b": null}]}')),
  exact: () =>
    `{"content":[],"structuredContent":{"2":1.0,"1":12345678901234567890,"a":1,"a":2,"caf\\u00e9":"\\/","empty":{},"story":${json(`${'Once upon a time.\n'.repeat(60)}The end.`)}}}`,
  repeated: () => json({ content: [text(JSON.stringify(weather, null, 2))], structuredContent: weather }),
  media: () =>
    blocks(
      {
        type: 'image',
        mimeType: 'image/svg+xml',
        data: base64(SVG),
        annotations: { audience: ['user'], priority: 0.9 },
      },
      { type: 'image', mimeType: 'image/jpeg', data: PIXEL },
      { type: 'audio', mimeType: 'audio/wav', data: base64(silence()) },
    ),
  resources: () =>
    blocks(
      {
        type: 'resource_link',
        uri: 'notes://today',
        name: 'today',
        description: 'What happened today',
        size: 1200,
        icons: [{ src: REMOTE_IMAGE }, { src: `data:image/png;base64,${PIXEL}` }],
      },
      { type: 'resource', resource: { uri: 'file:///page.html', mimeType: 'text/html', blob: base64(SCRIPT) } },
      { type: 'resource', resource: { uri: 'file:///../data.bin', blob: base64(Buffer.from([0, 1, 254, 255])) } },
    ),
  malformed: () =>
    json({
      content: [
        null,
        { type: 'hologram', depth: 3 },
        { type: 'text', text: 42 },
        { type: 'image', mimeType: 'image/png', data: 'not base64!' },
        { ...text('still readable'), colour: 'mauve', annotations: { priority: 'high' } },
      ],
      surprise: 'at the top',
      _meta: { trace: 'abc123' },
    }),
  many_blocks: () => blocks(...times(5000, (index) => text(`block ${index + 1}.`))),
  long_text: () => blocks(text(`FIRST\n${times(500_000, (index) => `line ${index}\t漢字 of the log\n`).join('')}LAST`)),
  rows: () =>
    json({
      content: [text('20000 orders')],
      structuredContent: { shop: 'north', orders: [...times(19_999, order), { id: 19_999, late: { note: 'needle' } }] },
    }),
};

const messages = [
  { role: 'user', content: text('What is the weather?') },
  {
    role: 'assistant',
    content: [text('Looking.'), { type: 'tool_use', id: 'use-1', name: 'weather', input: { city: 'Tromsø' } }],
  },
  {
    role: 'user',
    content: [{ type: 'tool_result', toolUseId: 'use-1', content: [text('No such city')], isError: true }],
  },
  { content: 'no role' },
];

const methods: Record<string, (name: string) => string | undefined> = {
  initialize: () =>
    json({
      protocolVersion: '2025-11-25',
      capabilities: { tools: {}, resources: {}, prompts: {} },
      serverInfo: { name: 'contents', version: '1.0.0' },
    }),
  'tools/list': () => json({ tools: Object.keys(tools).map((name) => ({ name, inputSchema: { type: 'object' } })) }),
  'tools/call': (name) => tools[name]?.(),
  'resources/list': () => json({ resources: [] }),
  'resources/templates/list': () => json({ resourceTemplates: [] }),
  'resources/read': () =>
    json({ contents: [{ uri: 'notes://today', mimeType: 'text/markdown', text: 'A *quiet* day.' }] }),
  'prompts/list': () => json({ prompts: [{ name: 'conversation' }] }),
  'prompts/get': () => json({ description: 'A talk about the weather', messages }),
};

serveStdio(requests((request) => request.result(methods[request.method]?.(request.name))));
