// The person's own model: where it is, and asking it on a server's behalf. No key ever travels to the page.
import type { ModelTurn } from '../host/context.ts';
import { type Check, isString, maybeNumber, oneOf, optional, shaped } from '../shapes.ts';

export const PROVIDERS = ['openai', 'anthropic'] as const;
export type Provider = (typeof PROVIDERS)[number];

/** Anthropic takes no request without a limit on the reply's length. Its reasoning counts towards it. */
export const ANTHROPIC_REPLY_TOKENS = 16_000;

export interface ModelEndpoint {
  /** The base URL, as the provider's library takes it. */
  url: string;
  model: string;
  /** The most tokens in one reply. */
  maxTokens?: number;
  /** The model gets a line of text in place of each image. */
  textOnly?: true;
}

/** As input, `stored` keeps the key that was typed for this same endpoint. */
export type KeySource = { from: 'none' } | { from: 'stored' } | { from: 'variable'; name: string };
export type KeyInput = KeySource | { from: 'typed'; value: string };

export type SavedEndpoint = ModelEndpoint & { key: KeySource };

const KEY_SHAPES = [
  shaped({ from: oneOf('none', 'stored') }),
  shaped({ from: oneOf('variable'), name: isString }),
  shaped({ from: oneOf('typed'), value: isString }),
];

export const isModelEndpoint: Check = shaped({
  url: isString,
  model: isString,
  maxTokens: maybeNumber,
  textOnly: optional(oneOf(true)),
  key: (key) => KEY_SHAPES.some((fits) => fits(key)),
});

export interface ModelSettings {
  chosen: Provider | 'person';
  endpoints: Partial<Record<Provider, SavedEndpoint>>;
  /** Why the settings could not be read from the home folder, or not be kept there. */
  problem?: string;
}

export interface ModelChoiceInput {
  provider: Provider | 'person';
  /** Without it, the provider's saved one is used. */
  endpoint?: ModelEndpoint & { key: KeyInput };
}

export interface SamplingRequest {
  server: string;
  /** The round that waits for the reply, unless it is for a fork. The run stops when that no longer waits. */
  asked?: number;
  /** The params of `sampling/createMessage`, as JSON text. */
  params: string;
  /** Where the person agreed to send it. It is refused if another page has since chosen another model. */
  url: string;
  model: string;
  /** Leaves out the temperature and the stop sequences, which some models refuse. */
  untuned?: true;
}

export interface SampledReply extends ModelTurn {
  /** As the provider names it. */
  model: string;
  /** In MCP's words where it has one, else in the provider's. */
  stopReason: string;
}

export interface SamplingProgress {
  /** The reply's text after the characters that the page has. */
  more: string;
  end?: { reply: SampledReply } | { problem: string } | 'stopped';
}

export interface ModelCommands {
  modelSettings(input: object): ModelSettings;
  /** Sends nothing to the endpoint. */
  chooseModel(input: ModelChoiceInput): ModelSettings;
  /** Sends a server's request to the model, and gives the id of this run. Nothing goes to the server. */
  startSampling(input: SamplingRequest): string;
  /** Answers once the reply is longer than `have` characters, or has ended. */
  followSampling(input: { run: string; have: number }): SamplingProgress;
  stopSampling(input: { run: string }): void;
}
