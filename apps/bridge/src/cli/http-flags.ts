import { resolve } from 'node:path';
import type { ServerSpec } from '@wirebench/wire';
import { UsageError } from './exit.ts';

export const HTTP_FLAGS = {
  transport: { type: 'string' },
  ca: { type: 'string' },
  cert: { type: 'string' },
  key: { type: 'string' },
} as const;

export const HTTP_HELP = `For an HTTP server:
  --transport http|sse    use only this one (default: http, then sse)
  --ca FILE               trust this certificate authority as well
  --cert FILE, --key FILE present this client certificate`;

type HttpFlags = Partial<Record<keyof typeof HTTP_FLAGS, string>>;

export function withHttpFlags(spec: ServerSpec, flags: HttpFlags): ServerSpec {
  const files = (['ca', 'cert', 'key'] as const).flatMap((name) => {
    const path = flags[name];
    return path === undefined ? [] : [[name, resolve(path)] as const];
  });
  const { transport } = flags;
  if (files.length === 0 && transport === undefined) return spec;
  if (spec.target.transport !== 'http')
    throw new UsageError('--transport, --ca, --cert and --key are for an HTTP server.');
  if (transport !== undefined && transport !== 'http' && transport !== 'sse')
    throw new UsageError(`--transport takes http or sse, not "${transport}".`);
  const only = transport === 'http' ? 'streamable' : (transport ?? spec.target.only);
  return { ...spec, target: { ...spec.target, only }, tls: { ...spec.tls, ...Object.fromEntries(files) } };
}
