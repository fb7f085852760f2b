import { expect, test } from 'vitest';
import { advice, StepFailure } from './checklist.ts';
import { findResource } from './discovery.ts';

const ENDPOINT = 'https://shop.example/mcp';
const WELL_KNOWN = 'https://shop.example/.well-known/oauth-protected-resource/mcp';

/** A server behind a proxy, of which only the public origin speaks TLS. */
function proxied() {
  const asked: string[] = [];
  const fetch = (_: string, address: string | URL) => {
    asked.push(String(address));
    return new URL(address).origin === 'https://shop.example'
      ? Promise.resolve(Response.json({ resource: ENDPOINT }))
      : Promise.reject(new StepFailure('It does not speak TLS.', advice('')));
  };
  return { asked, fetch };
}

test('metadata that is named with plain http is sought over https, and then at the well-known path', async () => {
  const http = proxied();
  expect(await findResource(http, ENDPOINT, 'http://shop.example:8000/about')).toMatchObject({ at: WELL_KNOWN });
  expect(http.asked).toEqual(['https://shop.example:8000/about', WELL_KNOWN]);
});

test('an address that the server itself named must answer', async () => {
  await expect(findResource(proxied(), ENDPOINT, 'https://shop.example:8000/about')).rejects.toThrow('TLS');
});
