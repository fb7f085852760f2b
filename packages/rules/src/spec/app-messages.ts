import {
  APP_OPENINGS,
  asArray,
  asObject,
  asString,
  isObject,
  isVisibleTo,
  type JsonObject,
  readMessage,
  SANDBOX,
  webUrl,
} from '@wirebench/wire';
import type { Group } from '../group.ts';
import { defineRules } from '../rule.ts';
import { clip, quote } from '../words.ts';
import { appsSpec } from './apps.ts';
import { advice, must, should } from './define.ts';
import { knownTools } from './known-tools.ts';

const R = defineRules({
  'app-not-json-rpc': should(
    'server',
    appsSpec('communication-protocol'),
    'An app posts only JSON-RPC messages to its host',
    'Post objects, not strings, each with `jsonrpc: "2.0"` and a method, a result or an error.',
  ),
  'app-capabilities': must(
    'server',
    appsSpec('app-capabilities-in-uiinitialize'),
    '`ui/initialize` has `appCapabilities`',
    'Send `appCapabilities`, even if it is `{}`, with `appInfo` and `protocolVersion`.',
  ),
  'app-opening': advice(
    'server',
    appsSpec('standard-mcp-messages'),
    'An app opens with `ui/initialize`, giving `appInfo` and `protocolVersion`',
    'Send those, with a `name` and a `version` in `appInfo`: hosts on the official bridge refuse any other opening.',
  ),
  'app-display-mode': must(
    'server',
    appsSpec('requirements'),
    'An app declares the display modes that it asks for',
    'Add the mode to `appCapabilities.availableDisplayModes`.',
  ),
  'app-hidden-tool': advice(
    'server',
    appsSpec('visibility'),
    'An app calls only tools that are visible to apps',
    'Add `"app"` to the tool’s `_meta.ui.visibility`: hosts refuse the call otherwise.',
  ),
  'app-blocked': advice(
    'server',
    appsSpec('host-behavior'),
    'An app uses only the origins that its policy allows',
    'Declare the origin in the resource’s `_meta.ui.csp`; if it is there, allow it above the app.',
  ),
});

function openingFault(method: string, { appInfo, protocolVersion }: JsonObject): string | undefined {
  if (method !== 'ui/initialize') return `with ${method}, and not ui/initialize`;
  const { name, version } = asObject(appInfo);
  const fields = { 'appInfo.name': name, 'appInfo.version': version, protocolVersion };
  const missing = Object.entries(fields).flatMap(([key, value]) => (typeof value === 'string' ? [] : key));
  return missing.length > 0 ? `without ${missing.join(', ')}` : undefined;
}

export const appMessages: Group = {
  title: 'Running apps',
  about: 'These need an app that has run in the page. An app is its server’s code, so the findings are the server’s.',
  rules: Object.values(R),
  watch(report) {
    const hidden = knownTools((tool) => (isVisibleTo('app', tool) ? undefined : true));
    /** What each run has declared. */
    const modesOf = new Map<number, unknown[]>();

    function blocked({ directive, blocked: address }: JsonObject) {
      const url = webUrl(asString(address)?.replace(/^ws/, 'http') ?? '');
      if (url) report(R['app-blocked'], `The app was kept from ${clip(url.host)} (${quote(directive)}).`);
    }

    return {
      ...hidden.hooks,
      event(event, _, { session }) {
        if (event.type !== 'app' || event.by === 'host') return;
        const message = readMessage(event.text);
        if (message.kind === 'malformed')
          return report(R['app-not-json-rpc'], `The app posted a message that is ${message.problem}.`);
        if (!('method' in message)) return;
        const { method, params } = message;
        const { appCapabilities, mode, name } = params;
        if (event.by === 'sandbox' && method === SANDBOX.violation) blocked(params);
        else if (APP_OPENINGS.has(method)) {
          const fault = openingFault(method, params);
          if (fault) report(R['app-opening'], `The app opens ${fault}.`);
          if (isObject(appCapabilities)) modesOf.set(event.run, asArray(appCapabilities.availableDisplayModes));
          else if (method === 'ui/initialize')
            report(R['app-capabilities'], 'The app’s ui/initialize has no appCapabilities.', { path: ['params'] });
        } else if (
          method === 'ui/request-display-mode' &&
          mode !== 'inline' &&
          modesOf.get(event.run)?.includes(mode) === false
        )
          report(R['app-display-mode'], `The app asks for the mode ${quote(mode)}, which it has not declared.`, {
            path: ['params', 'mode'],
          });
        else if (method === 'tools/call' && hidden.get(session, asString(name)))
          report(R['app-hidden-tool'], `The app calls ${quote(name)}, which is not visible to apps.`, {
            path: ['params', 'name'],
          });
      },
    };
  },
};
