// How a client proves who it is to the token and revocation endpoints.
import { createPrivateKey, type KeyObject } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createPrivateKeyJwtAuth, selectClientAuthMethod } from '@modelcontextprotocol/client';
import { messageOf } from '@wirebench/wire';
import { advice, StepFailure } from './checklist.ts';
import type { OAuthClient, Parties } from './grant.ts';
import type { OAuthHttp } from './oauth-http.ts';
import { sdkClient } from './sdk-forms.ts';

const ALGORITHMS: Partial<Record<string, string[]>> = {
  rsa: ['RS256', 'PS256', 'RS384', 'PS384', 'RS512', 'PS512'],
  prime256v1: ['ES256'],
  secp384r1: ['ES384'],
  secp521r1: ['ES512'],
  ed25519: ['EdDSA'],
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

const [BASIC, POST] = ['client_secret_basic', 'client_secret_post'];

const methodOf = (client: OAuthClient, offered: string[]) =>
  client.secret ? selectClientAuthMethod(sdkClient(client), offered) : 'none';

/**
 * The client with each other way of sending its secret, for when the first is refused. Metadata does not say which
 * way a person's own client was registered with, nor does every registration's answer, and some servers want the ID in
 * the body too, which others forbid.
 */
export function otherProofs({ service: { authMethods }, client }: Parties): OAuthClient[] {
  if (!client?.secret || client.privateKeyFile !== undefined) return [];
  const used = methodOf(client, authMethods);
  const possible = (method: string) =>
    method === used ||
    ((client.own || client.authMethod === undefined) && (authMethods.length === 0 || authMethods.includes(method)));
  return [{ authMethod: POST }, { authMethod: BASIC }, { authMethod: BASIC, idInBody: true as const }]
    .filter(({ authMethod, idInBody }) => possible(authMethod) && (authMethod !== used || idInBody !== client.idInBody))
    .map((way) => ({ ...client, idInBody: undefined, ...way }));
}

export const clientProof =
  (http: OAuthHttp, { service, client }: Parties) =>
  async (headers: Headers, params: URLSearchParams): Promise<void> => {
    if (!client) return;
    const { id, secret = '', privateKeyFile, signingAlgorithm } = client;
    if (privateKeyFile !== undefined) {
      const key = readPrivateKey(privateKeyFile);
      const fitting = ALGORITHMS[key.asymmetricKeyDetails?.namedCurve ?? key.asymmetricKeyType ?? ''] ?? [];
      const usual = fitting.find((each) => service.signingAlgorithms?.includes(each)) ?? fitting[0];
      const signing = { privateKey: { ...key.export({ format: 'jwk' }) }, alg: signingAlgorithm ?? usual ?? 'RS256' };
      const sign = createPrivateKeyJwtAuth({ ...signing, issuer: id, subject: id, audience: service.issuer });
      params.set('client_id', id);
      return sign(headers, params, service.tokenEndpoint);
    }
    const method = methodOf(client, service.authMethods);
    if (method !== BASIC || client.idInBody) params.set('client_id', id);
    if (method === POST) params.set('client_secret', secret);
    if (method !== BASIC) return;
    // RFC 6749 has both parts form-encoded first, which the SDK leaves out.
    const pair = btoa([id, secret].map(encodeURIComponent).join(':'));
    headers.set('Authorization', `Basic ${http.learn('client_secret', pair)}`);
  };
