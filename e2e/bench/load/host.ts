// A host with no SDK that makes seeded calls to the load server, one after another, and checks each reply.
// Every fifth call brings ten notifications. Usage: host.js SEED CALLS URL, or host.js SEED CALLS COMMAND...
import { spawn } from 'node:child_process';
import { Agent, request } from 'node:http';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { Content } from './content.ts';

const MODERN = '2026-07-28';
const _meta = {
  'io.modelcontextprotocol/protocolVersion': MODERN,
  'io.modelcontextprotocol/clientCapabilities': {},
  'io.modelcontextprotocol/clientInfo': { name: 'load-host', version: '1.0.0' },
  'io.modelcontextprotocol/logLevel': 'info',
};

interface Link {
  /** Gives a text that holds the reply. */
  ask(frame: string, method: string, name?: string): Promise<string>;
  end(): void;
}

function overStdio(command: string, args: string[]): Link {
  const { stdin, stdout } = spawn(command, args, { stdio: ['pipe', 'pipe', 'inherit'] });
  let answered: (reply: string) => void;
  createInterface(stdout).on('line', (line) => !line.includes('"method"') && answered(line));
  return {
    ask: (frame) =>
      new Promise((resolve) => {
        answered = resolve;
        stdin.write(`${frame}\n`);
      }),
    end: () => stdin.end(),
  };
}

function overHttp(url: string): Link {
  const agent = new Agent({ keepAlive: true });
  return {
    ask(frame, method, name) {
      const headers = {
        accept: 'application/json, text/event-stream',
        'content-type': 'application/json',
        'mcp-protocol-version': MODERN,
        'mcp-method': method,
        ...(name && { 'mcp-name': name }),
      };
      return new Promise((resolve, reject) =>
        request(url, { method: 'POST', agent, headers }, (response) => resolve(text(response)))
          .on('error', reject)
          .end(frame),
      );
    },
    end: () => agent.destroy(),
  };
}

const [seed, calls, where = '', ...args] = process.argv.slice(2);
const link = where.startsWith('http:') ? overHttp(where) : overStdio(where, args);
const content = new Content(Number(seed));
let id = 0;

async function expect(marker: string, method: string, params?: { name: string; arguments: object }): Promise<void> {
  const frame = JSON.stringify({ jsonrpc: '2.0', id: ++id, method, params: { ...params, _meta } });
  const reply = await link.ask(frame, method, params?.name);
  if (!reply.includes(marker)) throw new Error(`The reply to ${frame} lacks ${marker}: ${reply}`);
}

await expect(MODERN, 'server/discover');
await expect('"echo"', 'tools/list');
for (let call = 1; call <= Number(calls); call++) {
  const words = `${call} ${content.words(12)}`;
  await (call % 5 === 1
    ? expect('FLOOD:10:DONE', 'tools/call', { name: 'flood', arguments: { count: 10 } })
    : expect(`ECHO:${words.toUpperCase()}`, 'tools/call', { name: 'echo', arguments: { text: words } }));
}
console.log(`HOST:${calls}:DONE`);
link.end();
