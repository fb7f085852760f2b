// Where a skill's files are. URIs are taken apart as text, since `URL` would fold the case of the first segment.
import { percentDecoded } from '../links.ts';

export const SKILL_FILE = 'SKILL.md';

const SCHEME = /^[a-z][a-z\d+.-]*:/i;

/** A skill's directory, which is written without a trailing slash. */
export const rootOfSkill = (uri: string): string => uri.slice(0, Math.max(0, uri.lastIndexOf('/')));

/** The URI of a skill's `SKILL.md`, from that or its directory as a person types it. */
export function typedSkillUri(typed: string): string | undefined {
  const uri = typed.trim();
  if (!/^[a-z][a-z\d+.-]*:\/\S+$/i.test(uri) || /^[^/]*\/+$/.test(uri)) return undefined;
  return /\.md$/i.test(uri) ? uri : `${uri.replace(/\/$/, '')}/${SKILL_FILE}`;
}

/** The decoded path of a URI below `root`; undefined if it is elsewhere, or could climb out. */
export function pathIn(root: string, uri: string): string | undefined {
  if (root === '' || !uri.startsWith(`${root}/`)) return undefined;
  const path = percentDecoded(uri.slice(root.length + 1));
  return path.split(/[/\\]/).some((part) => part === '' || part === '.' || part === '..') ? undefined : path;
}

export const uriIn = (root: string, path: string): string =>
  `${root}/${path.replace(/[%?# ]/g, (char) => encodeURIComponent(char))}`;

/** The directories that hold a URI, the nearest first. Any of them may be a skill. */
export function* directoriesAbove(uri: string): Generator<string> {
  const first = /^[^/]*\/*/.exec(uri)?.[0].length ?? 0;
  for (let at = uri.lastIndexOf('/'); at > first; at = uri.lastIndexOf('/', at - 1)) yield uri.slice(0, at);
}

/**
 * The paths within a skill that a link in the file at `from` may mean: below the root, as the specification has it, and
 * then beside that file, as Markdown has it. A nested `SKILL.md` is the root of its own links. A link that leaves the skill means none.
 */
export function linkedPaths(root: string, from: string, href: string): string[] {
  const target = href.replace(/[?#].*/s, '');
  if (target === '' || target.startsWith('/')) return [];
  if (SCHEME.test(target)) return [pathIn(root, target)].filter((path) => path !== undefined);
  const beside = from.split('/');
  const bases = beside.pop() === SKILL_FILE ? [beside] : [[], beside];
  const paths = bases.flatMap((parts) => {
    for (const part of percentDecoded(target).split(/[/\\]/)) {
      if (part === '..') {
        if (parts.pop() === undefined) return [];
      } else if (part !== '' && part !== '.') parts.push(part);
    }
    return parts.length > 0 ? parts.join('/') : [];
  });
  return [...new Set(paths)];
}
