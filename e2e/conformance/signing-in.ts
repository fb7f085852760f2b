// Runs the built `wirebench call --login`, with the flags that a person would take from what they were given.
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { asString, type JsonObject } from '@wirebench/wire';

/** The suite's authorization servers expect this one. It is only a client ID here, and is never fetched. */
const METADATA_URL = 'https://conformance-test.local/client-metadata.json';

const VALUES = {
  client_id: '--client-id',
  client_secret: '--client-secret',
  signing_algorithm: '--signing-algorithm',
  idp_issuer: '--idp-issuer',
  idp_client_id: '--idp-client-id',
};
const FILES = { private_key_pem: '--private-key', idp_id_token: '--idp-token-file', valid_jwt: '--assertion-file' };

export function callWithLogin(url: string, context: JsonObject, folder: string): void {
  const flags = Object.entries({ ...VALUES, ...FILES }).flatMap(([name, flag]) => {
    const value = asString(context[name]);
    if (value === undefined) return [];
    if (name in VALUES) return [flag, value];
    writeFileSync(join(folder, name), value);
    return [flag, join(folder, name)];
  });
  const wirebench = resolve('../dist/wirebench.js');
  const words = ['call', 'test-tool', '--login', '--client-metadata-url', METADATA_URL, ...flags, '--url', url];
  process.env.BROWSER = 'node .build/conformance/browser.js';
  // In this process, which saves starting a second one for every scenario.
  process.argv = [process.execPath, wirebench, ...words];
  createRequire(import.meta.url)(wirebench);
}
