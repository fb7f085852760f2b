import {
  APP_MIME_TYPE,
  appUriOf,
  asArray,
  asObject,
  asString,
  DOMAIN_LISTS,
  declaredExtension,
  FLAT_URI_KEY,
  isAppMimeType,
  isObject,
  type JsonObject,
  type JsonPath,
  readSource,
  uiMeta,
} from '@wirebench/wire';
import type { Entry, Group, Report } from '../group.ts';
import { defineRules } from '../rule.ts';
import { perSession } from '../session.ts';
import { quote } from '../words.ts';
import { advice, always, excused, must, should, turnedAway } from './define.ts';
import { knownTools } from './known-tools.ts';
import { isFinal } from './results.ts';

export const appsSpec = (heading: string) =>
  always(`https://github.com/modelcontextprotocol/ext-apps/blob/main/specification/2026-01-26/apps.mdx#${heading}`);

const [CONTENT, DISCOVERY] = [appsSpec('content-requirements'), appsSpec('resource-discovery')];

const R = defineRules({
  'app-uri': must(
    'server',
    CONTENT,
    'A tool’s `_meta.ui.resourceUri` starts with `ui://`',
    'Serve the app as a resource under `ui://`, and name that.',
  ),
  'app-flat-key': advice(
    'server',
    DISCOVERY,
    'A tool names its app in `_meta.ui.resourceUri`',
    'Add `_meta.ui.resourceUri`: the flat `ui/resourceUri` is deprecated.',
  ),
  'app-visibility': must(
    'server',
    appsSpec('visibility'),
    '`_meta.ui.visibility` is a list of `"model"` and `"app"`',
    'List who may call the tool, or leave `visibility` out for both.',
  ),
  'app-csp-on-tool': advice(
    'server',
    appsSpec('ui-resource-format'),
    '`csp` and `permissions` are on the resource, where hosts look for them',
    'Move it to the `_meta.ui` of the contents that `resources/read` returns.',
  ),
  'app-missing': must(
    'server',
    DISCOVERY,
    'The resource that a tool names as its app exists',
    'Register the resource under exactly that URI.',
  ),
  'app-mime-type': must(
    'server',
    CONTENT,
    `An app’s contents have the \`mimeType\` \`${APP_MIME_TYPE}\``,
    'Set that `mimeType` on the contents: hosts show no other.',
  ),
  'app-doctype': must('server', CONTENT, 'An app is a whole HTML5 document', 'Start the HTML with `<!doctype html>`.'),
  'app-csp': should(
    'server',
    appsSpec('ui-resource-format'),
    '`_meta.ui.csp` holds lists of origins',
    `Use only ${DOMAIN_LISTS.map((list) => `\`${list}\``).join(', ')}, each a list such as \`["https://api.example.com"]\`.`,
  ),
  'app-no-fallback': must(
    'server',
    appsSpec('server-behavior'),
    'A tool with an app also returns `content`',
    'Add a text block, for the model and for hosts that show no apps.',
  ),
  'app-mime-types': must(
    'client',
    appsSpec('client-host-capabilities'),
    'A client that declares apps lists its `mimeTypes`',
    `Declare \`{"mimeTypes":["${APP_MIME_TYPE}"]}\`.`,
  ),
});

const isAppUri = (uri: unknown) => typeof uri === 'string' && uri.startsWith('ui://');

function checkTool(report: Report, { item, label, value, path }: Entry): void {
  const ui = uiMeta(value);
  const at = (...keys: string[]) => ({ item, path: [...path, '_meta', ...keys] });
  const flat = ui.resourceUri === undefined;
  const uri = flat ? appUriOf(value) : ui.resourceUri;
  const place = flat ? at(FLAT_URI_KEY) : at('ui', 'resourceUri');
  if (uri !== undefined && !isAppUri(uri)) report(R['app-uri'], `${label} names ${quote(uri)} as its app.`, place);
  else if (uri !== undefined && flat)
    report(R['app-flat-key'], `${label} names its app only in ${FLAT_URI_KEY}.`, place);
  const { visibility = [] } = ui;
  const odd = Array.isArray(visibility)
    ? visibility.filter((each) => each !== 'model' && each !== 'app')
    : [visibility];
  if (odd.length > 0) {
    const has = Array.isArray(visibility)
      ? `${quote(odd[0])} in its visibility`
      : `the visibility ${quote(visibility)}`;
    report(R['app-visibility'], `${label} has ${has}.`, at('ui', 'visibility'));
  }
  for (const key of ['csp', 'permissions'].filter((each) => ui[each] !== undefined))
    report(R['app-csp-on-tool'], `${label} has _meta.ui.${key}, which counts only on a resource.`, at('ui', key));
}

function cspFault(csp: unknown): [string, JsonPath] | undefined {
  if (!isObject(csp)) return [`is ${quote(csp)}`, []];
  for (const [key, list] of Object.entries(csp)) {
    if (!DOMAIN_LISTS.some((known) => known === key)) return [`has the unknown key ${quote(key)}`, [key]];
    if (!Array.isArray(list)) return [`has a ${key} that is no list`, [key]];
    const index = list.findIndex((entry) => !readSource(entry));
    if (index >= 0) return [`has ${quote(list[index])} in ${key}, which is no origin`, [key, index]];
  }
  return undefined;
}

/** Only comments may stand before the doctype, and only so much of them is looked at. */
function lacksDoctype(html: string): boolean {
  const start = html
    .slice(0, 10_000)
    .replace(/<!--[^]*?(-->|$)/g, '')
    .trimStart();
  return !'<!doctype html'.startsWith(start.slice(0, 14).toLowerCase()) || html.trim() === '';
}

function checkContents(report: Report, content: JsonObject, path: JsonPath): void {
  const app = `The app ${quote(content.uri)}`;
  const { mimeType, text } = content;
  if (!isAppMimeType(mimeType)) {
    const has = mimeType === undefined ? 'no mimeType' : `the mimeType ${quote(mimeType)}`;
    return report(R['app-mime-type'], `${app} has ${has}.`, {
      path: mimeType === undefined ? path : [...path, 'mimeType'],
    });
  }
  if (typeof text === 'string' && lacksDoctype(text))
    report(R['app-doctype'], `${app} does not start with a doctype.`, { path: [...path, 'text'] });
  const { csp } = uiMeta(content);
  const [fault, within = []] = (csp !== undefined && cspFault(csp)) || [];
  if (fault)
    report(R['app-csp'], `${app} has a csp that ${fault}.`, { path: [...path, '_meta', 'ui', 'csp', ...within] });
}

export const apps: Group = {
  title: 'MCP Apps',
  about: 'A `ui://` resource counts as an app where a tool names it, or its `mimeType` says so.',
  rules: Object.values(R),
  watch(report) {
    const tools = knownTools(appUriOf);
    /** The tool that names each app. */
    const ownersOf = perSession(() => new Map<string | undefined, string>());
    return {
      ...tools.hooks,
      entry(entry, seen) {
        tools.hooks.entry(entry, seen);
        if (entry.item.kind !== 'tools') return;
        checkTool(report, entry);
        const uri = appUriOf(entry.value);
        if (isAppUri(uri)) ownersOf(seen.session).set(uri, entry.name);
      },
      request({ session, asked }) {
        const declared = declaredExtension(session.clientCapabilities(asked) ?? {}, 'apps');
        if (declared && asked?.exchange.from === 'client' && !Array.isArray(declared.mimeTypes))
          report(R['app-mime-types'], 'The client declares io.modelcontextprotocol/ui without mimeTypes.');
      },
      reply(seen) {
        const { message, asked, session } = seen;
        if (!asked || excused(seen) || turnedAway(seen)) return;
        const { method, name } = asked.exchange;
        const owner = method === 'resources/read' ? ownersOf(session).get(name) : undefined;
        const named = owner !== undefined && tools.get(session, owner) === name;
        const missing = (how: string) =>
          report(R['app-missing'], `Tool ${quote(owner)} names the app ${quote(name)}, and reading it gives ${how}.`, {
            item: { kind: 'tools', key: owner ?? '' },
          });
        if (message.kind === 'error') return named ? missing(`error ${quote(message.error.code)}`) : undefined;
        const { result } = message;
        if (!isFinal(result)) return;
        if (method === 'resources/read' && Array.isArray(result.contents)) {
          if (named && result.contents.length === 0) missing('no contents');
          for (const [index, content] of asArray(result.contents).map(asObject).entries())
            if ((named && asString(content.uri) === name) || isAppMimeType(content.mimeType))
              checkContents(report, content, ['result', 'contents', index]);
        }
        const empty = Array.isArray(result.content) && result.content.length === 0;
        if (method === 'tools/call' && empty && tools.get(session, name) !== undefined)
          report(R['app-no-fallback'], `The result of tool ${quote(name)} has no content beside its app.`, {
            item: { kind: 'tools', key: name ?? '' },
            path: ['result', 'content'],
          });
      },
    };
  },
};
