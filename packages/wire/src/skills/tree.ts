import type { SkillDirectory } from '../api/skills.ts';
import type { Skill } from './entry.ts';
import { pathIn, uriIn } from './paths.ts';

export interface SkillNode {
  path: string;
  name: string;
  uri: string;
  depth: number;
  folder: boolean;
  size?: number;
  /** Only a directory read has named it, though the skill has a manifest. */
  unlisted?: boolean;
}

/** A deeper path is shown as one name from here on. */
const DEEPEST = 16;

/** A skill's files and folders in the order of a tree: those of its manifest, and those that directory reads found. */
export function skillTree(skill: Skill, directories: readonly SkillDirectory[]): SkillNode[] {
  const { root } = skill;
  const children = new Map<string, Map<string, SkillNode>>();
  function place(uri: string, facts: Pick<SkillNode, 'folder' | 'size' | 'unlisted'>): void {
    const parts = pathIn(root, uri)?.split('/') ?? [];
    if (parts.length > DEEPEST) parts.push(parts.splice(DEEPEST - 1).join('/'));
    let parent = '';
    for (const [depth, name] of parts.entries()) {
      const path = parent === '' ? name : `${parent}/${name}`;
      const siblings = children.get(parent) ?? new Map<string, SkillNode>();
      children.set(parent, siblings);
      const own = depth === parts.length - 1 ? { uri, ...facts } : { uri: uriIn(root, path), folder: true };
      const key = own.folder ? `${name}/` : name;
      if (!siblings.has(key)) siblings.set(key, { path, name, depth, ...own });
      parent = path;
    }
  }
  place(skill.uri, { folder: false, size: skill.files.get(pathIn(root, skill.uri) ?? '')?.size });
  for (const { uri, size } of skill.files.values()) place(uri, { folder: false, size });
  for (const { entries } of directories)
    for (const { uri, folder } of entries) place(uri, { folder, unlisted: !folder && skill.manifest === 'files' });

  const rank = ({ uri, folder }: SkillNode) => (uri === skill.uri ? 0 : folder ? 2 : 1);
  const below = (path: string): SkillNode[] =>
    [...(children.get(path)?.values() ?? [])]
      .sort((one, other) => rank(one) - rank(other) || (one.name < other.name ? -1 : 1))
      .flatMap((node) => (node.folder ? [node, ...below(node.path)] : node));
  return below('');
}
