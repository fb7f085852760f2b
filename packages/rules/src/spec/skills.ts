import {
  asArray,
  asObject,
  asString,
  DIRECTORY_READ,
  declaredExtension,
  hasMask,
  INTERNAL_ERROR,
  INVALID_PARAMS,
  isModernCode,
  isOpeningMethod,
  type JsonObject,
  METHOD_NOT_FOUND,
  MODERN_REVISION,
  pathIn,
  RESOURCE_NOT_FOUND,
  type Reply,
  SKILLS_GET,
} from '@wirebench/wire';
import type { Group, ItemRef, Report, Seen } from '../group.ts';
import type { HeldSkills } from '../skills/held.ts';
import { quote } from '../words.ts';
import { excused, turnedAway } from './define.ts';
import { checkSkillEntry } from './skill-entries.ts';
import { SKILL_RULES as R } from './skill-rules.ts';

const MISMATCH_RULES = { bytes: R['skill-file-mismatch'], frontmatter: R['skill-front-matter'] };

const skillItem = (key: string): ItemRef => ({ kind: 'skills', key });

function checkDeclaration(report: Report, capabilities: JsonObject): void {
  const settings = declaredExtension(capabilities, 'skills');
  const path = ['result', 'capabilities'];
  if (settings && !capabilities.resources)
    report(R['skills-capability'], 'The server declares skills, but not resources.', { path });
  if (settings?.directoryRead !== undefined && typeof settings.directoryRead !== 'boolean')
    report(R['skills-capability'], `The server declares directoryRead as ${quote(settings.directoryRead)}.`, { path });
}

function checkGot(report: Report, uri: string, { skill }: JsonObject): void {
  const given = asString(asObject(skill).uri);
  const path = ['result', 'skill'];
  if (given === undefined) return;
  if (given !== uri && !hasMask(uri))
    report(R['skill-get'], `${SKILLS_GET} ${quote(uri)} gave the entry of ${quote(given)}.`, {
      path: [...path, 'uri'],
    });
  checkSkillEntry(report, { item: skillItem(given), label: `Skill ${quote(given)}`, value: skill, path });
}

function checkDirectory(report: Report, uri: string, { resources }: JsonObject): void {
  const parent = uri.replace(/\/$/, '');
  for (const [index, { uri: child }] of asArray(resources).map(asObject).entries()) {
    if (typeof child !== 'string') continue;
    const direct = child.startsWith(`${parent}/`) && !child.includes('/', parent.length + 1);
    const fault = child.endsWith('/') ? 'ends in a slash' : !direct && 'is not a direct child';
    if (fault)
      report(R['skill-directory'], `The directory ${quote(uri)} lists ${quote(child)}, which ${fault}.`, {
        path: ['result', 'resources', index, 'uri'],
        key: `${uri} ${fault}`,
      });
  }
}

function checkRefusal(report: Report, held: HeldSkills, seen: Seen, method: string, uri: string, code: unknown): void {
  const { conn } = seen.event;
  const said = `The server answered ${method} ${quote(uri)} with error ${quote(code)}`;
  const path = ['error'];
  if (method === 'resources/read') {
    if (code !== INVALID_PARAMS && code !== RESOURCE_NOT_FOUND && code !== METHOD_NOT_FOUND) return;
    for (const skill of held.around(uri, conn))
      if (uri === skill.uri || skill.files.has(pathIn(skill.root, uri) ?? ''))
        report(R['skill-file-unserved'], `${said}, though a skill’s entry names it.`, {
          path,
          item: skillItem(skill.uri),
        });
    return;
  }
  // These are about the method or the request's envelope, and not about the URI.
  if (code === METHOD_NOT_FOUND || code === INTERNAL_ERROR || isModernCode(code) || turnedAway(seen)) return;
  if (method === SKILLS_GET && held.isListed(uri, conn))
    report(R['skill-get'], `${said}, though it lists that skill.`, { path, item: skillItem(uri) });
  else if (code !== INVALID_PARAMS && seen.revision === MODERN_REVISION)
    report(R['skill-error-code'], `${said}.`, { path: ['error', 'code'], key: method });
}

export const skills: Group = {
  title: 'Skills',
  about:
    'The extension `io.modelcontextprotocol/skills`. A file is judged when it is read, against the latest entry of each skill that holds it.',
  rules: Object.values(R),
  watch: (report, _, held) => ({
    request({ message: { method }, session, event }) {
      const { server } = session.capabilities;
      if (method !== DIRECTORY_READ || event.from !== 'client' || !server) return;
      if (declaredExtension(server, 'skills')?.directoryRead !== true)
        report(
          R['skill-directory-undeclared'],
          `The client sent ${method}, but the server does not declare directoryRead.`,
        );
    },
    reply(seen: Seen<Reply>) {
      const { message, exchange, asked } = seen;
      if (exchange?.from !== 'client' || excused(seen)) return;
      const { method } = exchange;
      const uri = asString(asked?.params.uri);
      if (message.kind === 'result' && isOpeningMethod(method))
        checkDeclaration(report, asObject(message.result.capabilities));
      if (uri === undefined || ![SKILLS_GET, DIRECTORY_READ, 'resources/read'].includes(method)) return;
      if (message.kind === 'error') checkRefusal(report, held, seen, method, uri, message.error.code);
      else if (method === SKILLS_GET) checkGot(report, uri, message.result);
      else if (method === DIRECTORY_READ) checkDirectory(report, uri, message.result);
    },
    entry(entry) {
      if (entry.item.kind === 'skills') checkSkillEntry(report, entry);
    },
    list({ kind, entries }) {
      const first = new Map<string, string>();
      for (const { item, name: uri, label, value, seq, path } of kind === 'skills' ? entries : []) {
        const name = asString(asObject(asObject(value).frontmatter).name);
        if (name === undefined) continue;
        const other = first.get(name) ?? uri;
        first.set(name, other);
        if (other !== uri)
          report(R['skill-name-clash'], `${label} has the same name as ${quote(other)}.`, {
            item,
            seq,
            path: [...path, 'frontmatter', 'name'],
          });
      }
    },
    skillRead({ skill, uri, verdict, contents: { mimeType }, index }) {
      const place = { item: skillItem(skill.uri), path: ['result', 'contents', index] };
      for (const { of, text } of verdict.status === 'unverified' ? verdict.mismatches : []) {
        const message = `The file ${quote(uri)} ${text}.`;
        if (of !== 'manifest') report(MISMATCH_RULES[of], message, { ...place, key: uri });
        // Whatever else is wrong with a manifest was found in the entry.
        else if (skill.manifest === 'files' && uri !== skill.uri && !skill.files.has(pathIn(skill.root, uri) ?? ''))
          report(R['skill-manifest'], `The file ${quote(uri)} is served, but ${text} of ${quote(skill.uri)}.`, place);
      }
      if (uri === skill.uri && typeof mimeType === 'string' && !/^text\/markdown\s*(;|$)/i.test(mimeType))
        report(R['skill-mime-type'], `The file ${quote(uri)} has the mimeType ${quote(mimeType)}.`, {
          ...place,
          path: [...place.path, 'mimeType'],
        });
    },
  }),
};
