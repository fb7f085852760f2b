// A stdio server that wants a PIN and a passphrase, and gives a new token each time that they are right.
import { randomBytes } from 'node:crypto';
import { asObject, asString, type JsonObject, MODERN_REVISION } from '@wirebench/wire';
import { serveStdio } from './serving/channels.ts';
import { type Request, requests, saying } from './serving/request.ts';

const QUESTION = {
  method: 'elicitation/create',
  params: {
    message: 'What is your passphrase?',
    requestedSchema: { type: 'object', properties: { phrase: { type: 'string' } } },
  },
};

function signIn({ arguments: args, inputResponses }: JsonObject): object {
  if (!inputResponses) return { resultType: 'input_required', inputRequests: { phrase: QUESTION } };
  const { user, pin } = asObject(args);
  const { phrase } = asObject(asObject(asObject(inputResponses).phrase).content);
  const text =
    pin === 4711 && phrase === 'tr0ub4dor "&3"'
      ? `Welcome, ${asString(user)} (PIN ${pin}). Use ghp_${randomBytes(18).toString('hex')} from now on.`
      : 'Wrong.';
  return saying(text);
}

function answer({ method, params }: Request): object {
  if (method === 'tools/call') return signIn(params);
  if (method === 'tools/list') return { tools: [{ name: 'sign_in', inputSchema: { type: 'object' } }] };
  return { supportedVersions: [MODERN_REVISION], capabilities: { tools: {} } };
}

serveStdio(requests((request) => request.typed(answer(request))));
