// A stdio server that wants a PIN and a passphrase, and gives a new token each time that they are right.
import { randomBytes } from 'node:crypto';
import { createInterface } from 'node:readline';
import { asObject, asString, type JsonObject, MODERN_REVISION, readMessage } from '@wirebench/wire';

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
  return { content: [{ type: 'text', text }] };
}

createInterface({ input: process.stdin }).on('line', (frame) => {
  const message = readMessage(frame);
  if (message.kind !== 'request') return;
  const listed = { supportedVersions: [MODERN_REVISION], capabilities: { tools: {} } };
  const tools = [{ name: 'sign_in', inputSchema: { type: 'object' } }];
  const result =
    message.method === 'tools/call' ? signIn(message.params) : message.method === 'tools/list' ? { tools } : listed;
  console.log(`{"jsonrpc":"2.0","id":${message.id},"result":${JSON.stringify({ resultType: 'complete', ...result })}}`);
});
