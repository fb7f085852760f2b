// Skills that are sound, altered, dynamic and unlisted. `--many N` adds N more, and `--edited` changes one.
import { createHash } from 'node:crypto';
import { serveStdio } from './serving/channels.ts';
import { requests, UNCACHED } from './serving/request.ts';

const manual = (name: string, body: string) => `---\nname: ${name}\ndescription: All about ${name}.\n---\n\n${body}\n`;
const many = Number(process.argv[process.argv.indexOf('--many') + 1]) || 0;

const SERVED = new Map([
  [
    'skill://billing/refunds/SKILL.md',
    manual(
      'refunds',
      'See [the guide](docs/guide.md), [others](../../support/refunds/SKILL.md) and ![a chart](https://charts.invalid/a.png).',
    ),
  ],
  ['skill://billing/refunds/docs/guide.md', 'Refund [everything](../SKILL.md).'],
  ['skill://support/refunds/SKILL.md', manual('refunds', process.argv.includes('--edited') ? 'Be brief.' : 'Be kind.')],
  ['skill://support/refunds/key.txt', `The key is ${process.env.SHOP_API_KEY}.`],
  ['skill://daily/SKILL.md', manual('daily', 'Made anew each day.')],
  ['skill://daily/days/today.md', 'Quiet.'],
  ['skill://hidden/SKILL.md', manual('hidden', 'Found by its URI.')],
]);
const LISTED_AS = new Map([['skill://billing/refunds/docs/guide.md', 'Refund [nothing](../SKILL.md).']]);

function fileOf(uri: string) {
  const text = LISTED_AS.get(uri) ?? SERVED.get(uri) ?? '';
  return { uri, digest: `sha256:${createHash('sha256').update(text).digest('hex')}`, size: Buffer.byteLength(text) };
}

const below = (root: string) => [...SERVED.keys()].filter((uri) => uri.startsWith(`${root}/`));

function entryOf(root: string, files = below(root)) {
  const name = root.replace(/.*\//, '');
  const resources = name === 'daily' ? 'dynamic' : files.map(fileOf);
  return { uri: `${root}/SKILL.md`, frontmatter: { name, description: `All about ${name}.` }, resources };
}

const listed = [
  ...['billing/refunds', 'support/refunds', 'daily'].map((path) => entryOf(`skill://${path}`)),
  ...Array.from({ length: many }, (_, at) => entryOf(`skill://extra-${at}`, [`skill://extra-${at}/SKILL.md`])),
];
const PAGE = many > 0 ? 1000 : 2;

function childrenOf(directory: string) {
  const names = new Set(below(directory).map((uri) => uri.slice(directory.length + 1).replace(/\/.*/, '')));
  return Array.from(names, (name) => {
    const uri = `${directory}/${name}`;
    return { uri, name, mimeType: SERVED.has(uri) ? 'text/markdown' : 'inode/directory' };
  });
}

type Params = { uri?: string; cursor?: string };
const METHODS: Record<string, (params: Params) => object | false> = {
  'server/discover': () => ({
    supportedVersions: ['2026-07-28'],
    capabilities: { resources: {}, extensions: { 'io.modelcontextprotocol/skills': { directoryRead: true } } },
  }),
  'resources/list': () => ({ resources: [] }),
  'resources/templates/list': () => ({ resourceTemplates: [] }),
  'skills/list'({ cursor = '0' }) {
    const end = Number(cursor) + PAGE;
    return { skills: listed.slice(Number(cursor), end), nextCursor: end < listed.length ? String(end) : undefined };
  },
  'skills/get': ({ uri = '' }) => SERVED.has(uri) && uri.endsWith('/SKILL.md') && { skill: entryOf(uri.slice(0, -9)) },
  'resources/read': ({ uri = '' }) =>
    SERVED.has(uri) && { contents: [{ uri, mimeType: 'text/markdown', text: SERVED.get(uri) }] },
  'resources/directory/read': ({ uri = '' }) => ({ resources: childrenOf(uri) }),
};

const USUAL = {
  ...UNCACHED,
  _meta: { 'io.modelcontextprotocol/serverInfo': { name: 'skilled', version: '1' } },
};

serveStdio(
  requests((request) => {
    const result = METHODS[request.method]?.(request.params);
    if (result === false) request.error(-32602, 'Nothing is served there.');
    else if (result) request.typed({ ...USUAL, ...result });
    else request.unknown();
  }),
);
