// A stdio server with a tool for each schema of the form tests. A call answers with its arguments, as they arrived.
import { asObject, textAt } from '@wirebench/wire';
import { FORM_CASES, SCHEMAS } from '../browser/formsSchemas.ts';
import { serveStdio } from './serving/channels.ts';
import { type Request, requests, saying } from './serving/request.ts';

const schemas = [...FORM_CASES.map(({ id, schema }) => [id, schema]), ...Object.entries(SCHEMAS)];
const tools = schemas.map(([name, schema]) => `{"name":${JSON.stringify(name)},"inputSchema":${schema}}`);

const COLOURS = ['amber', 'azure', 'beige'];

function resultOf({ method, params, text }: Request): object | string | undefined {
  switch (method) {
    case 'initialize':
      return {
        protocolVersion: '2025-11-25',
        capabilities: { tools: {}, prompts: {}, completions: {} },
        serverInfo: { name: 'schemas', version: '1.0.0' },
      };
    case 'tools/list':
      return `{"tools":[${tools.join()}]}`;
    case 'tools/call':
      return saying(`received ${textAt(text, ['params', 'arguments'])}`);
    case 'prompts/list':
      return { prompts: [{ name: 'paint', arguments: [{ name: 'colour', required: true }] }] };
    case 'completion/complete': {
      const typed = String(asObject(params.argument).value);
      return { completion: { values: COLOURS.filter((colour) => colour.startsWith(typed)) } };
    }
    default:
      return undefined;
  }
}

serveStdio(requests((request) => request.result(resultOf(request))));
