// What one request to a model holds, and how a provider's wire format plugs in.
import type { ModelContext, ModelEndpoint, ProposedCall, SampledReply } from '@wirebench/wire';

export interface Prompt extends ModelContext {
  /** A server wrote it, so the person has no tools to switch off. */
  sampling?: true;
  maxTokens?: number;
  temperature?: number;
  stopSequences?: string[];
  toolChoice?: 'auto' | 'required' | 'none';
}

/** The reasoning that led to a turn, in the provider's own form. Some refuse to go on without it. */
export type Reasoning = object;
export type ReasoningOf = (turn: Pick<SampledReply, 'text' | 'calls'>) => Reasoning | undefined;

/** A reply as it has been read so far. It is whole once it has a `stopReason`. */
export interface Draft extends Partial<Pick<SampledReply, 'model' | 'stopReason' | 'usage'>> {
  calls: ProposedCall[];
  reasoning?: Reasoning;
}

/** The options that both libraries take. */
export interface ClientOptions {
  baseURL: string;
  apiKey: string;
  fetch: (url: string | URL | Request, init?: RequestInit) => Promise<Response>;
  maxRetries: 0;
  timeout: number;
  logLevel: 'off';
}

export interface WireFormat {
  signsReasoning(endpoint: ModelEndpoint): boolean;
  headers(key: string | undefined): Record<string, string>;
  /** JSON text, since the libraries' own encoding would round the numbers in schemas and arguments. */
  body(prompt: Prompt, endpoint: ModelEndpoint, reasoningOf: ReasoningOf): string;
  /** Sends the body, fills in `draft`, and yields each piece of the reply's text. */
  stream(client: ClientOptions, body: string, draft: Draft): AsyncIterable<string>;
  /** The JSON of an error event in the stream, if that is what the library threw. */
  errorEvent(error: unknown): unknown;
}
