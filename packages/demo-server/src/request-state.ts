// State passes through the client between rounds, so it is signed, expires, and fits only the call that it came from.
import {
  createRequestStateCodec,
  type McpServer,
  type RequestStateCodec,
  type ServerContext,
} from '@modelcontextprotocol/server';
import { loadSigningKey } from './signing-key.ts';

export const STATE_LIFETIME_SECONDS = 30 * 60;

/** The SDK's codec sees only a request's context. Its signal is the part that every copy of the context shares. */
const calls = new WeakMap<AbortSignal, string>();

let loaded: RequestStateCodec | undefined;
const codec = () =>
  (loaded ??= createRequestStateCodec({
    key: loadSigningKey(),
    ttlSeconds: STATE_LIFETIME_SECONDS,
    bind: ({ mcpReq }) => calls.get(mcpReq.signal) ?? mcpReq.method,
  }));

export const signState = (state: object, ctx: ServerContext) => codec().mint(state, ctx);
export const verifyState = (state: string, ctx: ServerContext) => codec().verify(state, ctx);

/** Binds state to the tool's name and arguments, in whichever order the client writes them. */
export function bindStateToCalls({ server }: McpServer): void {
  server.use('tools/call', (request, ctx, next) => {
    const args = Object.entries(request.params?.arguments ?? {}).sort(([a], [b]) => (a < b ? -1 : 1));
    calls.set(ctx.mcpReq.signal, JSON.stringify([request.params?.name, args]));
    return next(request, ctx);
  });
}
