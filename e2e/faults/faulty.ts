// The server that breaks to order, on each transport.
import { fileURLToPath } from 'node:url';
import { ownServer, serving, stdio } from '../support/cli.ts';

/** For `--require`. */
export const VITALS = fileURLToPath(new URL('vitals.cjs', import.meta.url));

/** The second and third are Streamable HTTP's two kinds of response. */
export const WAYS = ['stdio', 'JSON', 'SSE', 'HTTP+SSE'] as const;
export type Way = (typeof WAYS)[number];

/** Whether this is `npm run faults`, which has the time for more than the suite. */
export const LONG = process.env.npm_lifecycle_event === 'faults';

export const atLeast = (...ways: Way[]): readonly Way[] => (LONG ? WAYS : ways);

export const faulty = (...flags: string[]): string[] => stdio(ownServer('faulty'), ...flags);

export async function faultyUrl(way: Way, ...flags: string[]): Promise<string> {
  const server =
    way === 'HTTP+SSE'
      ? [ownServer('old-transport'), ownServer('faulty'), '--legacy']
      : [ownServer('faulty'), '--http', ...(way === 'SSE' ? ['--sse'] : [])];
  return (await serving(...server, ...flags)).url;
}

/** The target of a new server. */
export const faultyOn = async (way: Way, ...flags: string[]): Promise<string[]> =>
  way === 'stdio' ? faulty(...flags) : ['--url', await faultyUrl(way, ...flags)];

export const withArgs = (tool: string, args: object): string[] => ['call', tool, '--args', JSON.stringify(args)];
