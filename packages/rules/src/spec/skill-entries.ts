// What can be told from a skill's entry alone.
import { asArray, asNumber, asObject, formatCount, hasMask, pathIn, rootOfSkill, SKILL_FILE } from '@wirebench/wire';
import type { Entry, Report } from '../group.ts';
import { quote } from '../words.ts';
import { SKILL_RULES as R } from './skill-rules.ts';

type Checked = Pick<Entry, 'item' | 'label' | 'value' | 'path'>;

const MOST = { files: 512, bytes: 16 * 2 ** 20, name: 64, description: 1024 };

const isLonger = (text: string, most: number) =>
  text.length > most && Array.from(text.slice(0, 2 * most + 1)).length > most;

const isName = (name: string) =>
  !isLonger(name, MOST.name) && name === name.toLowerCase() && /^[\p{L}\p{N}]+(-[\p{L}\p{N}]+)*$/u.test(name);

function checkNaming(report: Report, { item, label, value, path }: Checked, uri: string): void {
  const { name, description } = asObject(asObject(value).frontmatter);
  const at = (...rest: string[]) => ({ item, path: [...path, ...rest], key: rest.join('.') });
  const root = rootOfSkill(uri);
  if (!uri.endsWith(`/${SKILL_FILE}`))
    report(R['skill-uri'], `${label} has a URI that does not end in /${SKILL_FILE}.`, at('uri'));
  else if (typeof name === 'string' && !hasMask(name) && pathIn(rootOfSkill(root), root) !== name)
    report(R['skill-uri'], `${label} is named ${quote(name)}, which is not the name of its directory.`, at('uri'));
  if (typeof name === 'string' && !isName(name))
    report(R['skill-format'], `${label} has the name ${quote(name)}, which is not allowed.`, at('frontmatter', 'name'));
  if (typeof description !== 'string') return;
  const fault =
    description.trim() === '' ? 'is empty' : isLonger(description, MOST.description) && 'is past 1,024 characters';
  if (fault) report(R['skill-format'], `${label} has a description that ${fault}.`, at('frontmatter', 'description'));
}

function checkManifest(report: Report, { item, label, path }: Checked, uri: string, resources: unknown[]): void {
  const at = (key: string, ...rest: (string | number)[]) => ({ item, key, path: [...path, 'resources', ...rest] });
  const root = rootOfSkill(uri);
  const named = new Set<string>();
  let bytes = 0;
  for (const [index, { uri: file, size }] of resources.map(asObject).entries()) {
    bytes += asNumber(size) ?? 0;
    if (typeof file !== 'string') continue;
    const fault = named.has(file)
      ? 'twice'
      : file !== uri && pathIn(root, file) === undefined && 'outside its directory';
    if (fault) report(R['skill-manifest'], `${label} lists ${quote(file)} ${fault}.`, at(fault, index, 'uri'));
    named.add(file);
  }
  if (!named.has(uri))
    report(R['skill-manifest'], `${label} leaves its own ${SKILL_FILE} out of its manifest.`, at('own'));
  if (resources.length > MOST.files)
    report(R['skill-limits'], `${label} has ${formatCount(resources.length)} files.`, at('files'));
  if (bytes > MOST.bytes) report(R['skill-limits'], `${label} has ${formatCount(bytes)} bytes.`, at('bytes'));
}

/** A member of the wrong type is left to the rules on shapes. */
export function checkSkillEntry(report: Report, entry: Checked): void {
  const { item, label, path } = entry;
  const { uri, resources } = asObject(entry.value);
  if (typeof uri !== 'string') return;
  checkNaming(report, entry, uri);
  if (Array.isArray(resources)) checkManifest(report, entry, uri, asArray(resources));
  else if (resources === 'dynamic')
    report(R['skill-dynamic'], `${label} is dynamic, so its files cannot be verified.`, {
      item,
      path: [...path, 'resources'],
    });
}
