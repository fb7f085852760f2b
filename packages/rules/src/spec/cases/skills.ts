import { EXTENSIONS, type JsonObject } from '@wirebench/wire';
import { entry, fileOf, MANUAL, ROOT, read, SERVES_SKILLS, URI } from '../../skills/test-skill.ts';
import type { Traffic } from '../../test-traffic.ts';
import type { Case } from './case.ts';

const GUIDE = `${ROOT}/guide.md`;
const declaring = (settings: JsonObject) => ({ extensions: { [EXTENSIONS.skills.id]: settings } });
const listed = (t: Traffic, more?: JsonObject) => t.list('skills', [entry(more)]);
const withFiles = (t: Traffic, ...files: unknown[]) => listed(t, { resources: [fileOf(URI, MANUAL), ...files] });
const discover = (t: Traffic, capabilities: JsonObject) =>
  t.ask('server/discover', {}, { supportedVersions: [t.revision], capabilities });
const children = (t: Traffic, uri: string) =>
  t.ask('resources/directory/read', { uri: ROOT }, { resources: [{ uri, name: 'a' }] });
const named = (name: string, prefix = '') => {
  const uri = `skill://${prefix}${name}/SKILL.md`;
  return { uri, frontmatter: { name, description: 'Helps.' }, resources: [fileOf(uri, '')] };
};

const CASES: Case[] = [
  [
    'skills-capability',
    'but not resources',
    (t, either) => discover(t, { ...declaring({}), resources: either(undefined, {}) }),
  ],
  [
    'skills-capability',
    '"yes"',
    (t, either) => discover(t, { ...declaring({ directoryRead: either('yes', true) }), resources: {} }),
  ],
  [
    'capability-undeclared',
    'answered skills/list',
    (t, either) => (discover(t, { resources: {}, ...either({}, declaring({})) }), listed(t)),
  ],
  [
    'capability-unserved',
    'skills/get',
    (t, either) => t.error(t.request('skills/get', { uri: URI }), either(-32601, -32602)),
  ],
  [
    'cache-hints-missing',
    'skills/get',
    (t, either) => t.ask('skills/get', { uri: URI }, { skill: entry(), ...either({ ttlMs: undefined }, {}) }),
  ],
  ['item-shape', 'an array or "dynamic"', (t, either) => listed(t, either({ resources: undefined }))],
  [
    'item-shape',
    'lowercase hexadecimal',
    (t, either) => withFiles(t, { ...fileOf(GUIDE, ''), ...either({ digest: 'md5:0' }, {}) }),
  ],
  [
    'skill-uri',
    'not the name of its directory',
    (t, either) => listed(t, either({ frontmatter: { name: 'other', description: 'Helps.' } })),
  ],
  ['skill-uri', 'does not end in', (t, either) => listed(t, either({ uri: GUIDE, resources: [fileOf(GUIDE, '')] }))],
  ['skill-format', '"Two--words"', (t, either) => t.list('skills', [named(either('Two--words', 'two-words'))])],
  [
    'skill-format',
    'past 1,024',
    (t, either) => listed(t, { frontmatter: { name: 'refunds', description: '📕'.repeat(either(1025, 1024)) } }),
  ],
  ['skill-name-clash', 'same name', (t, either) => t.list('skills', [named('a', 'x/'), named(either('a', 'b'), 'y/')])],
  ['skill-manifest', 'leaves its own', (t, either) => listed(t, either({ resources: [] }))],
  ['skill-manifest', 'twice', (t, either) => withFiles(t, fileOf(either(URI, GUIDE), ''))],
  ['skill-manifest', 'outside', (t, either) => withFiles(t, fileOf(either(`${ROOT}/%2e%2e/x`, GUIDE), ''))],
  [
    'skill-manifest',
    'is served, but',
    (t, either) => (withFiles(t, ...either([], [fileOf(GUIDE, 'a')])), read(t, GUIDE, 'a')),
  ],
  [
    'skill-limits',
    '513 files',
    (t, either) => withFiles(t, ...Array.from({ length: either(512, 511) }, (_, at) => fileOf(`${ROOT}/${at}`, ''))),
  ],
  [
    'skill-limits',
    'bytes',
    (t, either) => withFiles(t, { ...fileOf(GUIDE, ''), size: 2 ** 24 - MANUAL.length + either(1, 0) }),
  ],
  ['skill-dynamic', 'is dynamic', (t, either) => listed(t, either({ resources: 'dynamic' }))],
  [
    'skill-file-mismatch',
    'has the digest',
    (t, either) => (withFiles(t, fileOf(GUIDE, 'a')), read(t, GUIDE, either('b', 'a'))),
  ],
  [
    'skill-file-mismatch',
    'has 2 bytes',
    (t, either) => (withFiles(t, fileOf(GUIDE, 'a')), read(t, GUIDE, either('é', 'a'))),
  ],
  [
    'skill-front-matter',
    'license is missing in the file',
    (t, either) => (
      listed(t, either({ frontmatter: { ...entry().frontmatter, license: 'MIT' } })), read(t, URI, MANUAL)
    ),
  ],
  [
    'skill-file-unserved',
    'guide.md',
    (t, either) => (
      withFiles(t, ...either([fileOf(GUIDE, '')], [])), t.error(t.request('resources/read', { uri: GUIDE }), -32602)
    ),
  ],
  ['skill-mime-type', 'text/plain', (t, either) => (listed(t), read(t, URI, MANUAL, either('text/plain')))],
  [
    'skill-get',
    'gave the entry of',
    (t, either) => t.ask('skills/get', { uri: either('skill://a/SKILL.md', URI) }, { skill: entry() }),
  ],
  [
    'skill-get',
    'though it lists',
    (t, either) => (listed(t), t.error(t.request('skills/get', { uri: either(URI, 'skill://a/SKILL.md') }), -32602)),
  ],
  ['skill-error-code', '404', (t, either) => t.error(t.request('skills/get', { uri: URI }), either(404, -32602))],
  ['skill-directory', 'not a direct child', (t, either) => children(t, either(`${ROOT}/a/b`, `${ROOT}/a`))],
  ['skill-directory', 'ends in a slash', (t, either) => children(t, either(`${ROOT}/a/`, `${ROOT}/a`))],
  [
    'skill-directory-undeclared',
    'directoryRead',
    (t, either) => (
      discover(t, { resources: {}, ...declaring({ directoryRead: either(false, true) }) }),
      t.request('resources/directory/read', { uri: ROOT })
    ),
  ],
];

export const SKILLS = CASES.map(([rule, names, write]): Case => [rule, names, write, SERVES_SKILLS]);
