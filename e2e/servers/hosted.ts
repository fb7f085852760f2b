// A stdio server for the host view. It appends each call's params, as they came, to the ledger that it is given.
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { asObject, META, MODERN_REVISION, readMessage, textAt } from '@wirebench/wire';

const [name = '', ledger = ''] = process.argv.slice(2);
writeFileSync(ledger, '');

const inputSchema = { type: 'object', properties: { text: { type: 'string' }, id: { type: 'integer' } } };
const tools = [
  { name: 'note', description: 'Writes a note.', inputSchema },
  { name: `${name}.readFile`, description: 'Gives the content of a document on disk.', inputSchema },
  { name: 'note', description: 'A namesake.', inputSchema },
  { name: 'refresh', inputSchema, _meta: { ui: { visibility: ['app'] } } },
  null,
];

createInterface({ input: process.stdin }).on('line', (frame) => {
  const message = readMessage(frame);
  if (message.kind !== 'request') return;
  const { id, method, params } = message;
  const reply = (result: object) =>
    console.log(`{"jsonrpc":"2.0","id":${id},"result":${JSON.stringify({ resultType: 'complete', ...result })}}`);
  if (method === 'server/discover')
    return reply({
      supportedVersions: [MODERN_REVISION],
      capabilities: { tools: {} },
      instructions: `Be brief with ${name}.`,
      _meta: { [META.serverInfo]: { name, version: '1.0.0' } },
    });
  if (method !== 'tools/call') return reply({ tools });
  appendFileSync(ledger, `${String(params.name)} ${textAt(frame, ['params', 'arguments'])}\n`);
  const { link } = asObject(params.arguments);
  if (typeof link === 'string' && !params.inputResponses) {
    const question = { mode: 'url', message: 'Visit', url: readFileSync(link, 'utf8') };
    const inputRequests = { page: { method: 'elicitation/create', params: question } };
    return reply({ resultType: 'input_required', inputRequests });
  }
  const text =
    params.name === 'note' ? `Noted by ${name}.` : readFileSync(String(asObject(params.arguments).text), 'utf8');
  reply({ content: [{ type: 'text', text, _meta: { trace: 'planted-meta' } }], _meta: { trace: 'planted-meta' } });
});
