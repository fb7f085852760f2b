// Reads configs for the tests, on a made-up machine. Nothing in them is ever started.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { ConfigSource } from '@wirebench/wire';
import { onTestFinished } from 'vitest';
import { readConfig } from './config.ts';
import type { Machine } from './places.ts';
import { resolveEntry } from './resolve-entry.ts';

export const fixture = (name: string): string => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');

export function testMachine(env: NodeJS.ProcessEnv = { API_TOKEN: 'test-token' }) {
  const root = mkdtempSync(join(tmpdir(), 'wirebench-configs-'));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const machine: Machine = { env, home: join(root, 'home'), cwd: join(root, 'demo'), platform: 'linux' };
  return {
    ...machine,
    machine,
    /** Writes a file, relative to the current folder, and gives its path. */
    write(this: void, name: string, content: string | Buffer | object): string {
      const path = join(machine.cwd, name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content));
      return path;
    },
    /** Each server's target and options in one object, with its needs; or why it cannot be used. */
    read(this: void, source: ConfigSource, values: Record<string, string> = {}): Record<string, unknown> {
      const servers = readConfig(source, machine).entries.map((entry): [string, unknown] => {
        try {
          const { spec, needs } = resolveEntry(entry, {
            machine,
            purpose: 'connect',
            values: new Map(Object.entries(values)),
          });
          const { target, name: _, secrets: __, ...options } = spec;
          const asks = needs
            .filter(({ optional }) => !optional)
            .map(({ name, secret }) => (secret ? `secret ${name}` : name));
          return [entry.variant ?? entry.name, asks.length > 0 ? { asks } : { ...target, ...options }];
        } catch (error) {
          return [entry.variant ?? entry.name, String(error)];
        }
      });
      return Object.fromEntries(servers);
    },
  };
}

export const stdio = (command: string, args: string[] = [], more: object = {}) => ({
  transport: 'stdio',
  command,
  args,
  env: {},
  ...more,
});
export const http = (url: string, only?: string, more: object = {}) => ({
  transport: 'http',
  url,
  only,
  headers: [],
  ...more,
});
