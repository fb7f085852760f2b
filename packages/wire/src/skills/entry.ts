import { asArray, asNumber, asObject, asString, type JsonObject } from '../json/values.ts';
import { countOf, formatBytes } from '../units.ts';
import { pathIn, rootOfSkill } from './paths.ts';

export const SKILLS_GET = 'skills/get';
export const DIRECTORY_READ = 'resources/directory/read';
export const DIRECTORY_TYPE = 'inode/directory';

export interface SkillFile {
  uri: string;
  digest?: string;
  size?: number;
}

/** An entry of `skills/list` or `skills/get`, read leniently. */
export interface Skill {
  uri: string;
  root: string;
  frontmatter: JsonObject;
  /** With `invalid`, the entry has neither an array of files nor "dynamic", and a host would not load it. */
  manifest: 'files' | 'dynamic' | 'invalid';
  /** By path within the skill. What the manifest names outside the skill is left out. */
  files: Map<string, SkillFile>;
}

export function readSkill(value: unknown): Skill {
  const { uri: named, frontmatter, resources } = asObject(value);
  const uri = asString(named) ?? '';
  const root = rootOfSkill(uri);
  const files = new Map<string, SkillFile>();
  for (const each of asArray(resources).map(asObject)) {
    const file = { uri: asString(each.uri) ?? '', digest: asString(each.digest), size: asNumber(each.size) };
    const path = pathIn(root, file.uri);
    if (path !== undefined && !files.has(path)) files.set(path, file);
  }
  const manifest = Array.isArray(resources) ? 'files' : resources === 'dynamic' ? 'dynamic' : 'invalid';
  return { uri, root, frontmatter: asObject(frontmatter), manifest, files };
}

/** The URI of `SKILL.md`, and then those of the manifest's other files. */
export const filesOfSkill = ({ uri, files }: Skill): string[] => [
  ...new Set([uri, ...Array.from(files.values(), (file) => file.uri)]),
];

/** Such as "3 files, 1.2 kB". */
export function extentOfSkill({ manifest, files }: Skill): string {
  if (manifest !== 'files') return manifest === 'dynamic' ? manifest : 'no manifest';
  const bytes = [...files.values()].reduce((sum, { size = 0 }) => sum + size, 0);
  return `${countOf(files.size, 'file')}, ${formatBytes(bytes)}`;
}

/** The item of a `resources/read` result that holds a file: the one with its URI, or else the first. */
export function contentsFor(result: JsonObject, uri: string): { contents: JsonObject; index: number } {
  const all = asArray(result.contents).map(asObject);
  const index = Math.max(
    0,
    all.findIndex((each) => each.uri === uri),
  );
  return { contents: all[index] ?? {}, index };
}
