import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSkill } from './entry.ts';
import { skillLabels } from './labels.ts';
import { directoriesAbove, linkedPaths, pathIn, typedSkillUri, uriIn } from './paths.ts';
import { skillTree } from './tree.ts';

const ROOT = 'skill://Shop/refunds';

test.each([
  ['SKILL.md', './a/b%20c.md#top', ['a/b c.md']],
  ['a/b.md', 'c.md', ['c.md', 'a/c.md']],
  ['a/SKILL.md', 'c.md', ['a/c.md']],
  ['a/b.md', '../c.md', ['c.md']],
  ['SKILL.md', `${ROOT}/a.md`, ['a.md']],
  ...[
    '../x.md',
    '%2e%2e/x.md',
    '..\\x',
    '/x',
    '//host/x',
    '#top',
    'https://x.example/a',
    `${ROOT}-2/a`,
    `${ROOT}/../a`,
  ].map((href): [string, string, string[]] => ['SKILL.md', href, []]),
])('in %s, a link to %s means %j', (from, href, paths) => {
  expect(linkedPaths(ROOT, from, href)).toEqual(paths);
});

test('no link leads out of its skill', () => {
  const piece = fc.constantFrom('..', '.', '/', '\\', '%2e', '%2F', '%252e', '%', 'a', ' ', '?', `${ROOT}/`);
  const property = fc.property(fc.array(piece), (pieces) => {
    for (const path of linkedPaths(ROOT, 'a/b.md', pieces.join(''))) expect(pathIn(ROOT, uriIn(ROOT, path))).toBe(path);
  });
  fc.assert(property, { seed: 9, numRuns: 1000 });
});

test('a skill is found from its directory, or from any of its files', () => {
  for (const typed of [ROOT, ` ${ROOT}/ `, `${ROOT}/SKILL.md`]) expect(typedSkillUri(typed)).toBe(`${ROOT}/SKILL.md`);
  expect(['refunds', 'skill://', 'status:error'].map(typedSkillUri)).toEqual([undefined, undefined, undefined]);
  expect([...directoriesAbove(`${ROOT}/a/b.md`)]).toEqual([`${ROOT}/a`, ROOT, 'skill://Shop']);
  expect([...directoriesAbove('shop://orders')]).toEqual([]);
});

test('namesakes get as much of their paths as tells them apart', () => {
  const roots = [
    'skill://a/billing/refunds',
    'skill://a/support/refunds',
    'skill://b/support/refunds',
    'skill://refunds',
    'skill://x/one',
    'skill://two',
    'git://two',
  ];
  expect(skillLabels(roots.map((root) => ({ uri: `${root}/SKILL.md`, name: root.replace(/.*\//, '') })))).toEqual([
    'billing/refunds',
    'a/support/refunds',
    'b/support/refunds',
    'refunds',
    'one',
    'skill://two/SKILL.md',
    'git://two/SKILL.md',
  ]);
});

test('the tree is the manifest’s, and a directory read does not extend it', () => {
  const resources = ['b/z.md', 'README.md', 'SKILL.md', '../out.md'].map((path) => ({ uri: `${ROOT}/${path}` }));
  const entries = ['b/z.md', 'b/new.md'].map((path) => ({ uri: `${ROOT}/${path}`, folder: false }));
  const nodes = skillTree(readSkill({ uri: `${ROOT}/SKILL.md`, resources }), [{ uri: `${ROOT}/b`, entries }]);
  expect(nodes.map(({ path, unlisted }) => (unlisted ? `${path}?` : path))).toEqual([
    'SKILL.md',
    'README.md',
    'b',
    'b/new.md?',
    'b/z.md',
  ]);
});
