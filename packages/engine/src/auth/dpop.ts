// DPoP keys are stored with their tokens, which are useless without them.
import { type JsonWebKey, subtle } from 'node:crypto';
import { DpopSession, generateDpopKeyPair } from '@modelcontextprotocol/client';

const ALGORITHMS = {
  ES256: { name: 'ECDSA', namedCurve: 'P-256' },
  RS256: { name: 'RSASSA-PKCS1-v1_5', hash: 'SHA-256' },
  PS256: { name: 'RSA-PSS', hash: 'SHA-256' },
};
type Algorithm = keyof typeof ALGORITHMS;

/** One key signs for every party. Each gives the algorithms that it takes, or none if it does not say. */
export async function newDpopKey(...offers: string[][]): Promise<JsonWebKey> {
  const taken = (name: string) => offers.every((offer) => offer.length === 0 || offer.includes(name));
  const alg = (Object.keys(ALGORITHMS) as Algorithm[]).find(taken) ?? 'ES256';
  const { privateKey, publicJwk, thumbprint } = await generateDpopKeyPair({ alg, extractable: true });
  return { ...(await subtle.exportKey('jwk', privateKey)), alg, kid: thumbprint, publicJwk };
}

export async function dpopSession({ publicJwk, kid, ...key }: JsonWebKey): Promise<DpopSession> {
  const alg = key.alg as Algorithm;
  const shown = publicJwk as JsonWebKey;
  const [privateKey, publicKey] = await Promise.all([
    subtle.importKey('jwk', key, ALGORITHMS[alg], false, ['sign']),
    subtle.importKey('jwk', shown, ALGORITHMS[alg], true, ['verify']),
  ]);
  return DpopSession.create({ keyPair: { privateKey, publicKey, publicJwk: shown, thumbprint: String(kid), alg } });
}
