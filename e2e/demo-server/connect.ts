import {
  type CallToolResult,
  Client,
  type ClientCapabilities,
  type ElicitRequest,
  type ElicitResult,
  StreamableHTTPClientTransport,
} from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { serveDemoHttp } from '@wirebench/demo-server';
import { onTestFinished, vi } from 'vitest';
import { tempFolder, WIREBENCH } from '../support/cli.ts';

export const DEMO_ARGS = [WIREBENCH, 'demo-server'];
export const ISBN = '9780000000019';

/** The environment of a user who has never run the shop, so that tests leave no key in the real home. */
export function newUser(): Record<string, string> {
  const home = tempFolder();
  return { HOME: home, XDG_CACHE_HOME: home, LOCALAPPDATA: home };
}

export async function startHttp(): Promise<URL> {
  for (const [name, value] of Object.entries(newUser())) vi.stubEnv(name, value);
  const shop = await serveDemoHttp(0);
  onTestFinished(() => shop.close());
  return new URL(shop.url);
}

export interface Setup {
  era: 'modern' | 'legacy';
  transport: 'stdio' | 'http';
  user?: Record<string, string>;
  capabilities?: ClientCapabilities;
  answer?: (question: ElicitRequest['params']) => ElicitResult | Promise<ElicitResult>;
}

/** The official client, connected to a shop of its own until the test ends. */
export async function connect({ era, transport, user, capabilities, answer }: Setup): Promise<Client> {
  const client = new Client(
    { name: 'test', version: '1.0.0' },
    {
      capabilities: capabilities ?? { elicitation: { form: {}, url: {} } },
      versionNegotiation: { mode: era === 'modern' ? { pin: '2026-07-28' } : 'legacy' },
    },
  );
  if (answer) client.setRequestHandler('elicitation/create', ({ params }) => answer(params));
  await client.connect(
    transport === 'http'
      ? new StreamableHTTPClientTransport(await startHttp())
      : new StdioClientTransport({ command: process.execPath, args: DEMO_ARGS, env: user ?? newUser() }),
  );
  onTestFinished(() => client.close());
  return client;
}

export const textOf = ({ content }: CallToolResult) =>
  content.flatMap((block) => (block.type === 'text' ? block.text : [])).join('\n');

export async function readJson(client: Client, uri: string): Promise<unknown> {
  const [first] = (await client.readResource({ uri })).contents;
  return first && 'text' in first ? JSON.parse(first.text) : undefined;
}
