// The words for a message between an app and its host.
import { describeNotification, type Tone } from '../folds/row-text.ts';
import { asArray, asObject, asString, type JsonObject } from '../json/values.ts';

/** The sandbox's own methods. It reports for the app in the range that the specification reserves for it. */
export const SANDBOX = {
  prefix: 'ui/notifications/sandbox-',
  ready: 'ui/notifications/sandbox-proxy-ready',
  violation: 'ui/notifications/sandbox-csp-violation',
  error: 'ui/notifications/sandbox-app-error',
} as const;

/** What an app can ask of its server. */
export const RELAYED_METHODS = [
  'tools/call',
  'resources/read',
  'resources/list',
  'resources/templates/list',
  'prompts/list',
];

/** Without the long start that nearly all of an app's notifications share. */
export const shortMethod = (method: string): string => method.replace(/^ui\/notifications\/(sandbox-)?/, '…/');

const word = (value: unknown) => (typeof value === 'number' ? String(value) : (asString(value) ?? '?'));

const firstText = (content: unknown) =>
  asArray([content].flat())
    .map((block) => asString(asObject(block).text))
    .find((text) => text !== undefined);

export function describeAppMessage(
  method: string,
  params: JsonObject,
): { text?: string; status?: string; tone?: Tone } {
  switch (method) {
    case SANDBOX.violation:
      return { text: `${word(params.directive)} blocked ${word(params.blocked)}`, status: 'blocked', tone: 'warn' };
    case SANDBOX.error:
      return { text: asString(params.message), status: 'app error', tone: 'bad' };
    case 'ui/notifications/size-changed':
      return { text: `${word(params.width)} × ${word(params.height)}` };
    case 'ui/notifications/host-context-changed':
      return { text: Object.keys(params).join(', ') };
    case 'ui/open-link':
      return { text: asString(params.url) };
    case 'ui/request-display-mode':
      return { text: asString(params.mode) };
    case 'ui/message':
    case 'ui/update-model-context':
      return { text: firstText(params.content) };
    case 'resources/read':
      return {};
    default:
      return describeNotification(method, params);
  }
}
