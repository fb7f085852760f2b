// What a model gets from its host, and what it gives back. None of it is JSON-RPC.

export interface ModelTool {
  /** As the model knows it, which may differ from its server's name for it. */
  name: string;
  description?: string;
  /** JSON text, as the server sent it. */
  inputSchema: string;
}

export type ModelPart = { type: 'text'; text: string } | { type: 'media'; mimeType: string; base64: string };

export interface ProposedCall {
  id: string;
  name: string;
  /** The text that the model wrote, which need not be JSON. */
  arguments: string;
}

export type ModelMessage =
  | { role: 'user'; parts: ModelPart[] }
  | { role: 'assistant'; text: string; calls: ProposedCall[] }
  | { role: 'tool'; id: string; name: string; parts: ModelPart[]; isError: boolean };

export interface ModelContext {
  system?: string;
  tools: ModelTool[];
  messages: ModelMessage[];
}

export interface ModelTurn {
  text: string;
  calls: ProposedCall[];
  /** As the provider counted them. */
  usage?: { input: number; output: number };
  /** The reply ran into a limit on its length. */
  cut?: true;
}
