import { asArray, asObject, asString, isLoopback, isObject, type JsonObject, type JsonPath } from '@wirebench/wire';
import type { Group, Seen } from '../group.ts';
import { defineRules, LAST_LEGACY, type Rule, STRUCTURED } from '../rule.ts';
import { asksForSecret, CREDENTIAL, namesSecret } from '../secret-words.ts';
import { declares, perSession } from '../session.ts';
import { pathKey, quote } from '../words.ts';
import { type Asking, askingsIn } from './asking.ts';
import { advice, always, from, legacy, must, should } from './define.ts';

const SAFE_URLS = from(LAST_LEGACY, 'client/elicitation#safe-url-handling');

const R = defineRules({
  'question-undeclared': must(
    'server',
    always('basic/patterns/mrtr#server-requirements-basic-workflow', 'basic/lifecycle#operation'),
    'The server asks only for the kinds of input that the client has declared',
    'Check the client’s capabilities first, and do without the input or fail the request (with -32021, from 2026-07-28 on).',
  ),
  'form-secret': must(
    'server',
    from(STRUCTURED, 'client/elicitation#form-mode-security'),
    'A form does not ask for passwords, keys, tokens or payment details',
    'Ask for the secret on a page of your own, with an elicitation in URL mode.',
  ),
  'form-link': should(
    'server',
    SAFE_URLS,
    'A form has no link to follow',
    'Send the link as an elicitation in URL mode.',
  ),
  'form-unanswerable': advice(
    'server',
    from(STRUCTURED, 'client/elicitation#requested-schema'),
    'A form has each field that it requires, and each default is among its choices',
    'Make `required` and each `default` agree with the form’s fields.',
  ),
  'url-invalid': must(
    'server',
    from(LAST_LEGACY, 'client/elicitation#url-mode-elicitation-requests'),
    'An elicitation’s `url` is a valid URL',
    'Send an absolute URL, with its scheme.',
  ),
  'url-insecure': should(
    'server',
    SAFE_URLS,
    'An elicitation’s `url` uses https, except on this machine',
    'Serve the page over https.',
  ),
  'url-credentials': must(
    'server',
    SAFE_URLS,
    'An elicitation’s `url` holds no credentials',
    'Put only an opaque id in the URL, and have the page check who opens it.',
  ),
  'elicitation-complete-unknown': must(
    'server',
    legacy('client/elicitation#completion-notifications-for-url-mode-elicitation', LAST_LEGACY),
    'A completion notice names an elicitation that this client was sent',
    'Copy the `elicitationId` of the request, and notify only the client that got it.',
  ),
  'sampling-tool-results': must(
    'server',
    from(LAST_LEGACY, 'client/sampling#message-content-constraints'),
    'Each tool use is answered in the next message, which holds tool results alone',
    'Follow each assistant message that uses tools with one user message of a `tool_result` for each use.',
  ),
  'sampling-context': should(
    'server',
    from(LAST_LEGACY, 'client/sampling#capabilities'),
    '`includeContext` is left out or `none`: its other values are deprecated',
    'Leave `includeContext` out, and put the context into the messages.',
  ),
});

type Fault = (rule: Rule, path: JsonPath, problem: string) => void;

function missingCapability({ method, params }: Asking, declared: JsonObject): string | undefined {
  const name = method.split('/')[0] ?? '';
  if (!/^(elicitation\/create|sampling\/createMessage|roots\/list)$/.test(method)) return undefined;
  if (!declares(declared, name)) return name;
  if (name === 'sampling')
    return (params.tools ?? params.toolChoice) !== undefined && !declares(declared, name, 'tools')
      ? 'sampling.tools'
      : undefined;
  const { mode = 'form' } = params;
  if (name !== 'elicitation' || (mode !== 'form' && mode !== 'url') || declares(declared, name, mode)) return undefined;
  // A capability that names no mode stands for forms.
  return mode === 'form' && !declares(declared, name, 'url') ? undefined : `elicitation.${mode}`;
}

function checkForm({ message, requestedSchema }: JsonObject, fault: Fault): void {
  const { properties, required } = asObject(requestedSchema);
  if (!isObject(properties)) return;
  const fields = Object.entries(properties);
  const link = (text: unknown) =>
    /\b(?:visit|open|click|go to|follow|see)\b[^.\n]{0,60}?(https?:\/\/\S+)|\]\((https?:[^)\s]+)/i
      .exec(asString(text)?.slice(0, 4000) ?? '')
      ?.slice(1)
      .join('');
  if (link(message)) fault(R['form-link'], ['message'], `has the link ${quote(link(message))} in its message`);
  for (const [name, field] of fields) {
    const { type, title, description, format, enum: choices, oneOf, default: preset } = asObject(field);
    const path = ['requestedSchema', 'properties', name];
    const typed = (type === 'string' || type === 'integer' || type === 'number') && !choices && !oneOf;
    const secret =
      namesSecret(name) ||
      namesSecret(title) ||
      asksForSecret(description) ||
      (fields.length === 1 && asksForSecret(message));
    // A format of "password" is also not one that forms have, which the form's shape reports.
    if (typed && (secret || format === 'password'))
      fault(R['form-secret'], path, `asks for a secret in the form field ${quote(name)}`);
    if (link(description)) fault(R['form-link'], [...path, 'description'], `has a link in the field ${quote(name)}`);
    if (typeof preset === 'string' && Array.isArray(choices) && !choices.includes(preset))
      fault(
        R['form-unanswerable'],
        [...path, 'default'],
        `has the default ${quote(preset)} for ${quote(name)}, which is not among its choices`,
      );
  }
  const absent = asArray(required).find((name) => typeof name === 'string' && !Object.hasOwn(properties, name));
  if (absent !== undefined)
    fault(
      R['form-unanswerable'],
      ['requestedSchema', 'required'],
      `requires ${quote(absent)}, which is not a field of the form`,
    );
}

function checkUrl(text: unknown, fault: Fault): void {
  if (typeof text !== 'string') return;
  if (!URL.canParse(text)) return fault(R['url-invalid'], ['url'], `has the url ${quote(text)}, which is not a URL`);
  const url = new URL(text);
  // A bare `token` is as often the id of this one elicitation.
  const parameter = [...url.searchParams.keys()].find((name) => name !== 'token' && namesSecret(name));
  if (
    url.password !== '' ||
    parameter !== undefined ||
    /\b(sk-|sk_live_|gh[pousr]_)/.test(CREDENTIAL.exec(text)?.[0] ?? '')
  )
    fault(
      R['url-credentials'],
      ['url'],
      `has credentials in its url${parameter === undefined ? '' : `, as ${quote(parameter)}`}`,
    );
  if (url.protocol !== 'https:' && !(url.protocol === 'http:' && isLoopback(url)))
    fault(
      R['url-insecure'],
      ['url'],
      `has a url that begins ${quote(`${url.protocol}${url.host && `//${url.host}`}`)}, not with https`,
    );
}

function checkSampling({ messages, includeContext }: JsonObject, fault: Fault): void {
  if (includeContext === 'thisServer' || includeContext === 'allServers')
    fault(R['sampling-context'], ['includeContext'], `has the deprecated includeContext ${quote(includeContext)}`);
  let uses = new Set<unknown>();
  // One turn past the end, for uses in the last message.
  for (const [index, message] of [...asArray(messages), {}].entries()) {
    const blocks = [asObject(message).content ?? []].flat().map(asObject);
    const answered = new Set(blocks.filter(({ type }) => type === 'tool_result').map(({ toolUseId }) => toolUseId));
    const unanswered = [...uses].find((id) => !answered.has(id));
    const unasked = [...answered].find((id) => !uses.has(id));
    const wrong = (at: number, problem: string) => fault(R['sampling-tool-results'], ['messages', at], problem);
    if (unanswered !== undefined)
      return wrong(index - 1, `has no tool_result for the tool use ${quote(unanswered)} in the message after it`);
    if (unasked !== undefined)
      return wrong(index, `has a tool_result for ${quote(unasked)}, which the message before it did not use`);
    if (answered.size > 0 && blocks.some(({ type }) => type !== 'tool_result'))
      return wrong(index, `mixes a tool_result with other content in messages[${index}]`);
    uses = new Set(blocks.filter(({ type }) => type === 'tool_use').map(({ id }) => id));
  }
}

export const questions: Group = {
  title: 'Elicitation and sampling',
  about:
    'These hold for a question however it comes: in an `input_required` result, as a pushed request, or in error -32042.',
  rules: Object.values(R),
  watch(report) {
    const elicitationsOf = perSession(() => new Set<unknown>());
    function check(seen: Seen): void {
      const misshapen = seen.faulty;
      for (const asking of askingsIn(seen)) {
        const { method, params, label, item } = asking;
        const fault: Fault = (rule, path, problem) =>
          report(rule, `${label} ${problem}.`, {
            item,
            path: [...asking.path, ...path],
            key: `${method} ${pathKey(path)}`,
          });
        const declared =
          seen.asked?.faulty && seen.message.kind !== 'request'
            ? undefined
            : seen.session.clientCapabilities(seen.asked);
        const missing = declared && missingCapability(asking, declared);
        if (missing)
          fault(R['question-undeclared'], [], `needs the ${missing} capability, which the client has not declared`);
        // Messages of the wrong shape would also seem unbalanced.
        if (method === 'sampling/createMessage' && !misshapen) checkSampling(params, fault);
        if (method !== 'elicitation/create') continue;
        if (params.mode === 'url') checkUrl(params.url, fault);
        else checkForm(params, fault);
        if (typeof params.elicitationId === 'string') elicitationsOf(seen.session).add(params.elicitationId);
      }
    }
    return {
      request: check,
      reply: check,
      notices: (method) => method === 'notifications/elicitation/complete',
      notification({ message: { params }, session }) {
        if (typeof params.elicitationId !== 'string') return;
        if (!elicitationsOf(session).has(params.elicitationId))
          report(
            R['elicitation-complete-unknown'],
            `The server reported the elicitationId ${quote(params.elicitationId)} as complete, but never sent it.`,
            { path: ['params', 'elicitationId'], key: '' },
          );
      },
    };
  },
};
