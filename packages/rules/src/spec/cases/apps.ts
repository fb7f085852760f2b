import { APP_MIME_TYPE, type AppParty, EXTENSIONS, type JsonObject, META, SANDBOX } from '@wirebench/wire';
import { type Traffic, tool } from '../../test-traffic.ts';
import { type Case, text } from './case.ts';

const uri = 'ui://shop/chart';
const listed = (traffic: Traffic, ui: JsonObject = { resourceUri: uri }, more?: JsonObject) =>
  traffic.list('tools', [tool('chart', { _meta: { ui, ...more } })]);

function read(traffic: Traffic, more: JsonObject): void {
  listed(traffic);
  const content = { uri, mimeType: APP_MIME_TYPE, text: '<!-- chart -->\n<!DOCTYPE html><p>', ...more };
  traffic.ask('resources/read', { uri }, { contents: [content] });
}

const withCsp = (traffic: Traffic, csp: unknown) => read(traffic, { _meta: { ui: { csp } } });
const posted = (traffic: Traffic, message: unknown, by: AppParty = 'app') =>
  traffic.add({ type: 'app', run: 1, request: 1, by, text: JSON.stringify(message) });
const asks = (traffic: Traffic, method: string, params: JsonObject) =>
  posted(traffic, { jsonrpc: '2.0', id: traffic.events.length, method, params });

const OPENING = { appInfo: { name: 'chart', version: '1' }, appCapabilities: {}, protocolVersion: '2026-01-26' };

export const APPS: Case[] = [
  ['app-uri', 'https://shop', (t, either) => listed(t, { resourceUri: either('https://shop.example/chart', uri) })],
  [
    'app-flat-key',
    '"chart"',
    (t, either) => listed(t, { resourceUri: either(undefined, uri) }, { 'ui/resourceUri': uri }),
  ],
  ['app-visibility', '"user" in', (t, either) => listed(t, { visibility: ['app', either('user', 'model')] })],
  ['app-visibility', 'visibility "app"', (t, either) => listed(t, { visibility: either('app', ['app']) })],
  ['app-csp-on-tool', '_meta.ui.csp', (t, either) => listed(t, { resourceUri: uri, csp: either({}) })],
  [
    'app-missing',
    'error -32602',
    (t, either) => {
      listed(t);
      t.error(t.request('resources/read', { uri: either(uri, 'ui://shop/other') }), -32602);
    },
  ],
  [
    'app-mime-type',
    '"text/html"',
    (t, either) => read(t, { mimeType: either('text/html', 'text/html; profile="mcp-app"') }),
  ],
  ['app-doctype', uri, (t, either) => read(t, either({ text: '<div>Chart</div>' }, {}))],
  [
    'app-csp',
    'unsafe-eval',
    (t, either) => withCsp(t, { resourceDomains: ['https://*.example.com', either("'unsafe-eval'", 'cdn.example')] }),
  ],
  ['app-csp', 'connect_domains', (t, either) => withCsp(t, { [either('connect_domains', 'connectDomains')]: [] })],
  [
    'app-no-fallback',
    '"chart"',
    (t, either) => {
      listed(t);
      t.call('chart', { content: either([], [text]) });
    },
  ],
  [
    'app-mime-types',
    'without mimeTypes',
    (t, either) => {
      const extensions = { [EXTENSIONS.apps.id]: { mimeTypes: either(undefined, [APP_MIME_TYPE]) } };
      t.request('tools/list', { _meta: { [META.capabilities]: { extensions } } });
    },
  ],
  ['app-not-json-rpc', 'without a method', (t, either) => posted(t, either({ type: 'ready' }, { method: 'ping' }))],
  [
    'app-capabilities',
    'ui/initialize',
    (t, either) => asks(t, 'ui/initialize', { ...OPENING, appCapabilities: either(undefined, {}) }),
  ],
  ['app-opening', 'not ui/initialize', (t, either) => asks(t, either('initialize', 'ui/initialize'), OPENING)],
  [
    'app-opening',
    'appInfo.name',
    (t, either) => asks(t, 'ui/initialize', { ...OPENING, appInfo: either(undefined, OPENING.appInfo) }),
  ],
  [
    'app-display-mode',
    '"pip"',
    (t, either) => {
      asks(t, 'ui/initialize', { ...OPENING, appCapabilities: { availableDisplayModes: [either('inline', 'pip')] } });
      asks(t, 'ui/request-display-mode', { mode: 'pip' });
    },
  ],
  [
    'app-hidden-tool',
    '"chart"',
    (t, either) => {
      listed(t, { visibility: [either('model', 'app')] });
      asks(t, 'tools/call', { name: 'chart' });
    },
  ],
  [
    'app-blocked',
    'live.example',
    (t, either) => {
      const params = { directive: 'connect-src', blocked: either('wss://live.example/feed', 'eval') };
      posted(t, { jsonrpc: '2.0', method: SANDBOX.violation, params }, 'sandbox');
    },
  ],
];
