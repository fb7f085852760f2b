// Wirebench's records in the forms that the SDK's functions take, and the SDK's complaints in plain words.
import type { AuthorizationServerMetadata, OAuthClientInformationMixed } from '@modelcontextprotocol/client';
import { asArray, asObject, messageOf } from '@wirebench/wire';
import type { AuthorizationServer } from './discovery.ts';
import type { OAuthClient, TokenService } from './grant.ts';

export const sdkMetadata = (server: TokenService & Partial<AuthorizationServer>): AuthorizationServerMetadata => ({
  issuer: server.issuer,
  token_endpoint: server.tokenEndpoint,
  authorization_endpoint: server.authorizationEndpoint ?? '',
  response_types_supported: ['code'],
});

export const sdkClient = ({ id, secret, authMethod }: OAuthClient): OAuthClientInformationMixed => ({
  client_id: id,
  client_secret: secret,
  token_endpoint_auth_method: authMethod,
});

export function explainSdkError(error: unknown): string {
  // The parser's own message would quote the start of the answer, which may be part of a token.
  if (error instanceof SyntaxError) return 'The answer is not JSON.';
  const fields = asArray((error as { issues?: unknown } | undefined)?.issues).map(
    (issue) => asArray(asObject(issue).path).join('.') || 'the whole',
  );
  return fields.length > 0 ? `Missing or wrong in the answer: ${fields.join(', ')}.` : messageOf(error);
}
