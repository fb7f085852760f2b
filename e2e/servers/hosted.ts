// A stdio server for the host view. It appends each call's params, as they came, to the ledger that it is given.
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { META, MODERN_REVISION, textAt } from '@wirebench/wire';
import { serveStdio } from './serving/channels.ts';
import { type Request, requests } from './serving/request.ts';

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

function answer({ method, params, args, text: frame }: Request): object {
  if (method === 'server/discover')
    return {
      supportedVersions: [MODERN_REVISION],
      capabilities: { tools: {} },
      instructions: `Be brief with ${name}.`,
      _meta: { [META.serverInfo]: { name, version: '1.0.0' } },
    };
  if (method !== 'tools/call') return { tools };
  appendFileSync(ledger, `${String(params.name)} ${textAt(frame, ['params', 'arguments'])}\n`);
  const { link } = args;
  if (typeof link === 'string' && !params.inputResponses) {
    const question = { mode: 'url', message: 'Visit', url: readFileSync(link, 'utf8') };
    const inputRequests = { page: { method: 'elicitation/create', params: question } };
    return { resultType: 'input_required', inputRequests };
  }
  const text = params.name === 'note' ? `Noted by ${name}.` : readFileSync(String(args.text), 'utf8');
  return { content: [{ type: 'text', text, _meta: { trace: 'planted-meta' } }], _meta: { trace: 'planted-meta' } };
}

serveStdio(requests((request) => request.typed(answer(request))));
