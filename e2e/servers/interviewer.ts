// A modern stdio server that asks until a question is declined. Its states are good in this process alone.
// --once refuses a state that it has seen, and --reword N words that round's question differently.
import { randomUUID } from 'node:crypto';
import { parseArgs } from 'node:util';
import { asObject, type JsonObject, MODERN_REVISION, readMessage } from '@wirebench/wire';
import { onStdinLine } from './serving/channels.ts';

const { values: flags } = parseArgs({ options: { once: { type: 'boolean' }, reword: { type: 'string' } } });
const rounds = new Map<unknown, number>();

const complete = (result: object) => ({ result: { resultType: 'complete', ...result } });

function interview({ requestState, inputResponses }: JsonObject): object {
  const answered = requestState === undefined ? 0 : rounds.get(requestState);
  if (answered === undefined) return { error: { code: -32602, message: 'Unknown requestState' } };
  if (flags.once) rounds.delete(requestState);
  if (asObject(asObject(inputResponses).remark).action === 'decline')
    return complete({ content: [{ type: 'text', text: `Declined question ${answered}.` }] });
  const [round, state] = [answered + 1, randomUUID()];
  rounds.set(state, round);
  const message = `${flags.reword === String(round) ? 'Query' : 'Question'} ${round}?`;
  const remark = {
    method: 'elicitation/create',
    params: { message, requestedSchema: { type: 'object', properties: {} } },
  };
  return { result: { resultType: 'input_required', inputRequests: { remark }, requestState: state } };
}

onStdinLine((frame) => {
  const message = readMessage(frame);
  if (message.kind !== 'request') return;
  const listed =
    message.method === 'tools/list'
      ? { tools: [{ name: 'interview', inputSchema: { type: 'object' } }] }
      : { supportedVersions: [MODERN_REVISION], capabilities: { tools: {} } };
  const reply =
    message.method === 'tools/call'
      ? interview(message.params)
      : complete({ ...listed, ttlMs: 0, cacheScope: 'private' });
  console.log(`{"jsonrpc":"2.0","id":${message.id},${JSON.stringify(reply).slice(1)}`);
});
