// The least that a one-shot command can do: spawn the server, send one request, print the reply.
// Usage: floor.js TOOL JSON SERVER...
import { spawn } from 'node:child_process';

const [name, json = '{}', command = '', ...args] = process.argv.slice(2);
const _meta = {
  'io.modelcontextprotocol/protocolVersion': '2026-07-28',
  'io.modelcontextprotocol/clientCapabilities': {},
};
const params = { name, arguments: JSON.parse(json) as unknown, _meta };
const request = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params });
spawn(command, args, { stdio: ['pipe', 'inherit', 'inherit'] }).stdin.end(`${request}\n`);
