// The server that breaks to order, on each transport.
import { fileURLToPath } from 'node:url';
import { ownServer, serving, stdio } from '../support/cli.ts';

/** For `--require`. */
export const VITALS = fileURLToPath(new URL('vitals.cjs', import.meta.url));

export const WAYS = ['stdio', 'JSON', 'SSE'] as const;
export type Way = (typeof WAYS)[number];

export const faulty = (...flags: string[]): string[] => stdio(ownServer('faulty'), ...flags);

export const faultyUrl = async (way: Way, ...flags: string[]): Promise<string> =>
  (await serving(ownServer('faulty'), '--http', ...(way === 'SSE' ? ['--sse'] : []), ...flags)).url;

/** The target of a new server. */
export const faultyOn = async (way: Way, ...flags: string[]): Promise<string[]> =>
  way === 'stdio' ? faulty(...flags) : ['--url', await faultyUrl(way, ...flags)];

export const withArgs = (tool: string, args: object): string[] => ['call', tool, '--args', JSON.stringify(args)];
