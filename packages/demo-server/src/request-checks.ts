// Two refusals that the specification asks for and the SDK leaves out.
import {
  type McpServer,
  PROTOCOL_VERSION_META_KEY,
  ProtocolError,
  ProtocolErrorCode,
  UnsupportedProtocolVersionError,
} from '@modelcontextprotocol/server';

const MODERN = '2026-07-28';
const LISTS = ['tools/list', 'prompts/list', 'resources/list', 'resources/templates/list', 'skills/list'];
const METHODS = [...LISTS, 'server/discover', 'tools/call', 'prompts/get', 'resources/read', 'completion/complete'];

export function checkRequests({ server }: McpServer): void {
  for (const method of METHODS) {
    server.use(method, (request, ctx, next) => {
      // On stdio the SDK checks the version of only the first request.
      const envelope: Record<string, unknown> = ctx.mcpReq.envelope ?? {};
      const requested = envelope[PROTOCOL_VERSION_META_KEY];
      if (typeof requested === 'string' && requested !== MODERN) {
        throw new UnsupportedProtocolVersionError({ supported: [MODERN], requested });
      }
      if (LISTS.includes(method) && request.params?.cursor !== undefined) {
        throw new ProtocolError(ProtocolErrorCode.InvalidParams, 'Invalid cursor: this list has only one page.');
      }
      return next(request, ctx);
    });
  }
}
