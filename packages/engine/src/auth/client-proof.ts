// How a client proves who it is to the token and revocation endpoints.
import { createPrivateKey, type KeyObject } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createPrivateKeyJwtAuth, selectClientAuthMethod } from '@modelcontextprotocol/client';
import { messageOf } from '@wirebench/wire';
import { advice, StepFailure } from './checklist.ts';
import type { Parties } from './grant.ts';
import type { OAuthHttp } from './oauth-http.ts';
import { sdkClient } from './sdk-forms.ts';

const ALGORITHMS: Partial<Record<string, string>> = {
  rsa: 'RS256',
  prime256v1: 'ES256',
  secp384r1: 'ES384',
  secp521r1: 'ES512',
  ed25519: 'EdDSA',
};

export function readPrivateKey(path: string): KeyObject {
  try {
    return createPrivateKey(readFileSync(path));
  } catch (error) {
    throw new StepFailure(
      `The private key ${path} cannot be read: ${messageOf(error)}`,
      advice('Name a PEM file that holds a private key without a passphrase.'),
    );
  }
}

export const clientProof =
  (http: OAuthHttp, { service, client }: Parties) =>
  async (headers: Headers, params: URLSearchParams): Promise<void> => {
    if (!client) return;
    const { id, secret = '', privateKeyFile, signingAlgorithm } = client;
    if (privateKeyFile !== undefined) {
      const key = readPrivateKey(privateKeyFile);
      const usual = ALGORITHMS[key.asymmetricKeyDetails?.namedCurve ?? key.asymmetricKeyType ?? ''];
      const signing = { privateKey: { ...key.export({ format: 'jwk' }) }, alg: signingAlgorithm ?? usual ?? 'RS256' };
      const sign = createPrivateKeyJwtAuth({ ...signing, issuer: id, subject: id, audience: service.issuer });
      params.set('client_id', id);
      return sign(headers, params, service.tokenEndpoint);
    }
    const method = secret ? selectClientAuthMethod(sdkClient(client), service.authMethods) : 'none';
    if (method === 'client_secret_basic') {
      // RFC 6749 has both parts form-encoded first, which the SDK leaves out.
      const pair = btoa([id, secret].map(encodeURIComponent).join(':'));
      return headers.set('Authorization', `Basic ${http.learn('client_secret', pair)}`);
    }
    params.set('client_id', id);
    if (method === 'client_secret_post') params.set('client_secret', secret);
  };
