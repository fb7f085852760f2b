import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { networkInterfaces } from 'node:os';
import { describe, expect, test } from 'vitest';
import { Callback } from './callback.ts';

const hasIpv6 = Object.values(networkInterfaces()).some((some) => some?.some(({ address }) => address === '::1'));

describe.runIf(hasIpv6)('a redirect URI with localhost', () => {
  test('is answered at both loopback addresses', async () => {
    const callback = await Callback.open({ redirectUri: 'http://localhost/back', callbackPort: 0 });
    const visit = async (host: string) => (await fetch(callback.redirectUri.replace('localhost', host))).status;
    expect([await visit('127.0.0.1'), await visit('[::1]')]).toEqual([400, 400]);
    callback.close();
  });

  test('is refused while another program has its port at one of them', async () => {
    const squatter = createServer();
    await once(squatter.listen(0, '::1'), 'listening');
    const redirectUri = `http://localhost:${(squatter.address() as AddressInfo).port}/back`;
    await expect(Callback.open({ redirectUri })).rejects.toThrow('EADDRINUSE');
    squatter.close();
  });
});
