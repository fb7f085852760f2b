import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createServer, type ServerOptions } from 'node:https';
import { join } from 'node:path';
import { tempFolder } from '../support/cli.ts';
import { legacy, site } from './site.ts';

/** A new self-signed certificate for a host name, as the paths of its two files. */
export function selfSigned(name: string): { cert: string; key: string } {
  const folder = tempFolder();
  const [cert, key] = [join(folder, 'cert.pem'), join(folder, 'key.pem')];
  const request = `req -x509 -nodes -days 2 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=${name}`;
  execFileSync(
    'openssl',
    [...request.split(' '), '-addext', `subjectAltName=DNS:${name}`, '-out', cert, '-keyout', key],
    {
      stdio: 'pipe',
    },
  );
  return { cert, key };
}

export async function secureSite(name: string, options: ServerOptions = {}, handle = legacy) {
  const { cert, key } = selfSigned(name);
  const files = { cert: readFileSync(cert), key: readFileSync(key) };
  const server = await site(handle, { create: (listener) => createServer({ ...files, ...options }, listener) });
  return { ...server, ca: cert, url: `https://${name}:${server.port}/mcp` };
}
