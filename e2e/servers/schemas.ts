// A stdio server with a tool for each schema of the form tests. A call answers with its arguments, as they arrived.
import { createInterface } from 'node:readline';
import { objectText, textAt } from '@wirebench/wire';
import { FORM_CASES, SCHEMAS } from '../browser/formsSchemas.ts';

const schemas = [...FORM_CASES.map(({ id, schema }) => [id, schema]), ...Object.entries(SCHEMAS)];
const tools = schemas.map(([name, schema]) => `{"name":${JSON.stringify(name)},"inputSchema":${schema}}`);

const COLOURS = ['amber', 'azure', 'beige'];

function resultOf(frame: string): string | undefined {
  switch (textAt(frame, ['method'])) {
    case '"initialize"':
      return JSON.stringify({
        protocolVersion: '2025-11-25',
        capabilities: { tools: {}, prompts: {}, completions: {} },
        serverInfo: { name: 'schemas', version: '1.0.0' },
      });
    case '"tools/list"':
      return `{"tools":[${tools.join()}]}`;
    case '"tools/call"':
      return JSON.stringify({
        content: [{ type: 'text', text: `received ${textAt(frame, ['params', 'arguments'])}` }],
      });
    case '"prompts/list"':
      return JSON.stringify({ prompts: [{ name: 'paint', arguments: [{ name: 'colour', required: true }] }] });
    case '"completion/complete"': {
      const typed = textAt(frame, ['params', 'argument', 'value'])?.slice(1, -1) ?? '';
      return JSON.stringify({ completion: { values: COLOURS.filter((colour) => colour.startsWith(typed)) } });
    }
    default:
      return undefined;
  }
}

createInterface({ input: process.stdin }).on('line', (frame) => {
  const id = textAt(frame, ['id']);
  if (id === undefined) return;
  const result = resultOf(frame);
  const error = result === undefined ? '{"code":-32601,"message":"Method not found"}' : undefined;
  console.log(objectText(Object.entries({ jsonrpc: '"2.0"', id, result, error })));
});
