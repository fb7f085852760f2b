import { type CallToolResult, inputResponse, type ServerContext } from '@modelcontextprotocol/server';

export const say = (text: string): CallToolResult => ({ content: [{ type: 'text', text }] });

/** How the user turned a question down, if they did. That is their right, and no error. */
export function refusal({ mcpReq }: ServerContext, key: string): 'declined' | 'cancelled' | undefined {
  const response = inputResponse(mcpReq.inputResponses, key);
  if (response.kind !== 'elicit' || response.action === 'accept') return undefined;
  return response.action === 'decline' ? 'declined' : 'cancelled';
}
