// Says why a model gave no reply, and what to do next.
import type { IncomingHttpHeaders } from 'node:http';
import {
  asArray,
  asNumber,
  asObject,
  asString,
  countOf,
  cutTo,
  type ModelEndpoint,
  type ModelTool,
  type Provider,
  parseJson,
} from '@wirebench/wire';
import type { Trouble } from '../transports/transport.ts';
import type { Prompt } from './prompt.ts';

interface Answered {
  kind: 'response';
  url: URL;
  status: number;
  headers: IncomingHttpHeaders;
  text: string;
}

export type Failure =
  | Answered
  | { kind: 'event'; body: unknown }
  | { kind: 'network'; trouble: Trouble }
  | { kind: 'stall'; silence: string }
  | { kind: 'garbled'; detail: string }
  | { kind: 'unfinished' }
  | { kind: 'declined' };

export interface Attempt {
  provider: Provider;
  endpoint: ModelEndpoint;
  prompt: Prompt;
  keyed: boolean;
  /** Takes the key out of what the endpoint said. */
  hide(said: string): string;
}

/** An error as any provider words it. `clues` is its message with its type, code and parameter. */
interface Complaint {
  status?: number;
  message: string;
  clues: string;
  retryAfter?: string;
}

const QUOTED_CHARS = 500;
const SEND_AGAIN = 'Send again.';

const NETWORK_STEPS: Partial<Record<NonNullable<Trouble['cause']>, string>> = {
  refused: 'Start the model’s server, or correct the endpoint.',
  proxy: 'Check HTTPS_PROXY, HTTP_PROXY and NO_PROXY.',
  untrusted: 'To trust a private authority, start Wirebench with NODE_EXTRA_CA_CERTS naming its file.',
  'not-tls': 'Start the endpoint with http://.',
  cut: SEND_AGAIN,
};

function complaintIn(body: unknown, plain = ''): Complaint {
  // Google's compatible endpoint puts its error in a list.
  const outer = asArray(body)[0] ?? body;
  const error = asObject(outer).error ?? outer;
  const { message, detail, type, code, param } = asObject(error);
  const said = asString(error) ?? asString(message) ?? asString(detail) ?? plain;
  return { status: asNumber(code), message: said, clues: [said, ...[type, code, param].map(asString)].join(' ') };
}

function baseUrlStep({ provider, endpoint: { url } }: Attempt): string {
  if (provider === 'anthropic') return 'Check the endpoint: it is what comes before /v1/messages.';
  if (/\/v\d/.test(new URL(url).pathname)) return 'Check the endpoint: it is what comes before /chat/completions.';
  return `Most endpoints end in /v1: try ${url.replace(/\/api(\/chat|\/generate)?$/, '')}/v1.`;
}

function waitStep(retryAfter = ''): string {
  const seconds = /^[\d.]+$/.test(retryAfter) ? Number(retryAfter) : (Date.parse(retryAfter) - Date.now()) / 1000;
  return seconds > 0 ? `Send again in ${Math.ceil(seconds)} s.` : 'Wait a little, then send again.';
}

/** OpenAI writes `tools[3].function` and Anthropic `tools.3.custom`; others quote the name. */
function toolIn(clues: string, tools: ModelTool[]): string | undefined {
  const index = /\btools[.[](\d+)/.exec(clues)?.[1];
  const named = /\b(?:function|tool) ['"`]([^'"`]+)/i.exec(clues)?.[1];
  return (index === undefined ? tools.find(({ name }) => name === named) : tools[Number(index)])?.name;
}

/** The cause and the next step. Many causes share a status, and an error in a stream has none, so words count too. */
function diagnose({ status = 0, clues, retryAfter }: Complaint, attempt: Attempt): [string, string] | undefined {
  const { endpoint, prompt, keyed } = attempt;
  const { tools } = prompt;
  const inHost = (step: string) =>
    prompt.sampling ? 'Change the server’s request, or write the reply yourself.' : step;
  const { host } = new URL(endpoint.url);
  const says = (pattern: RegExp) => pattern.test(clues);
  if (status === 401 || says(/authentication_error|invalid_api_key|api key not valid|(incorrect|valid) api key/i))
    return keyed
      ? [`${host} did not accept the key.`, 'Check that it is current and is for this provider, and give it again.']
      : [`${host} needs a key.`, 'Give one in the model’s settings.'];
  if (status === 402 || says(/insufficient_quota|billing_error|credit balance/i))
    return [`The account at ${host} has no credit left.`, 'Waiting will not help: see its billing.'];
  if (status === 429 || says(/rate_limit/))
    return says(/request too large/i)
      ? [
          'The request alone is past the account’s rate limit.',
          inHost('Switch tools off, or start a new conversation.'),
        ]
      : [`The rate limit at ${host} was reached.`, waitStep(retryAfter)];
  if (says(/model_not_found|^model: |\bmodel\b.{0,200}(not found|does not exist)|(unknown|invalid) model/i))
    return [`${host} has no model “${endpoint.model}” for you.`, 'Check its name in the model’s settings.'];
  if (status === 403) return [`${host} does not allow this request.`, 'Check what the key may use.'];
  if (says(/\btools\b.{0,20}(too long|at most|maximum)|too many (tools|functions)/i))
    return [
      `${host} does not take ${countOf(tools.length, 'tool')}.`,
      inHost('Switch some off, or switch progressive discovery on.'),
    ];
  if (says(/not support tools|--jinja|tool.choice.*requires/i))
    return [
      `“${endpoint.model}” cannot call tools here.`,
      inHost('Choose a model that can, or switch every tool off.'),
    ];
  const tool = toolIn(clues, tools);
  if (tool !== undefined)
    return [
      `${host} refused the definition of the tool “${tool}”.`,
      inHost('Switch that tool off, or mend it in its server.'),
    ];
  if (tools.length > 0 && says(/schema|grammar|\btools\.function|parse tools/i))
    return [
      `${host} refused a tool’s schema, and does not say whose.`,
      inHost('Switch tools off until it takes the rest.'),
    ];
  if (status === 413 || says(/context.(length|size|window|limit)|prompt is too long|request_too_large/i))
    return [
      `The context is too long for “${endpoint.model}”.`,
      inHost('Switch tools off, attach less, or start a new conversation.'),
    ];
  if (says(/\b(image|image_url|multimodal|vision)\b/i))
    return [`${host} refused an image.`, 'Switch “Send images” off in the model’s settings.'];
  if (says(/max_(completion_)?tokens/))
    return [`${host} refused the limit on the reply’s length.`, 'Set another reply limit in the model’s settings.'];
  if (says(/temperature|stop_sequences|['"`]stop['"`]/))
    return [`${host} refused the temperature or the stop sequences.`, 'Send the request without them.'];
  if (status === 503 || status === 529 || says(/overloaded/i))
    return [`${host} is overloaded, or is still loading the model.`, waitStep(retryAfter)];
  return undefined;
}

function account(complaint: Complaint, attempt: Attempt, otherwise: [string, string]): string {
  const [cause, step] = diagnose(complaint, attempt) ?? otherwise;
  const said = attempt
    .hide(complaint.message)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  const quote = cutTo(said, QUOTED_CHARS);
  return `${cause} ${step}${quote && ` It said: “${quote}”`}`;
}

function answered({ url, status, headers, text }: Answered, attempt: Attempt): string {
  const answer = `${url.href} answered HTTP ${status}`;
  if (status >= 300 && status < 400 && headers.location !== undefined) {
    const target = attempt.hide(headers.location.replace(/\?.*/, ''));
    return `${answer}, a redirect to ${target}. A request goes only to the endpoint that you gave, so it was not followed. If you trust that address, make it the endpoint.`;
  }
  const html = /html/i.test(headers['content-type'] ?? '');
  const body = parseJson(text);
  if (status === 200 && (asObject(body).choices ?? asObject(body).content))
    return `${answer} with a whole reply, though a stream was asked for. Switch streaming on in the model’s server.`;
  const complaint = { ...complaintIn(body, html ? '' : text), status, retryAfter: headers['retry-after'] };
  if (status >= 500) return account(complaint, attempt, [`${answer}: the fault is on its side.`, waitStep()]);
  if (html || status < 400 || status === 404 || status === 405) {
    const cause = `${answer}${html ? ' with an HTML page' : ''}, so the model’s API is not there.`;
    return account(complaint, attempt, [cause, baseUrlStep(attempt)]);
  }
  return account(complaint, attempt, [`${answer}: it refused the request.`, 'Check the provider and the model.']);
}

export function explain(failure: Failure, attempt: Attempt): string {
  const { host } = new URL(attempt.endpoint.url);
  switch (failure.kind) {
    case 'response':
      return answered(failure, attempt);
    case 'event':
      return account(complaintIn(failure.body), attempt, [`${host} broke the reply off with an error.`, SEND_AGAIN]);
    case 'network': {
      const { message, cause, kind } = failure.trouble;
      const otherwise = kind === 'limit' ? 'Set a reply limit in the model’s settings.' : 'Check the endpoint.';
      return `${message} ${(cause && NETWORK_STEPS[cause]) ?? otherwise}`;
    }
    case 'stall':
      return `${host} sent nothing for ${failure.silence}, so the request was ended. See whether the model’s server is still working, then send again.`;
    case 'garbled':
      return `The reply from ${host} cannot be read: ${attempt.hide(failure.detail)}. Check that the endpoint speaks the chosen provider’s format.`;
    case 'unfinished':
      return `The stream from ${host} ended before the reply was complete. Send again; if that recurs, check that the endpoint speaks the chosen provider’s format.`;
    case 'declined':
      return `“${attempt.endpoint.model}” declined to reply, or its provider’s filter held the reply back. Reword the request.`;
  }
}
