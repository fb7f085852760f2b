import { BoundedMap, type ModelEndpoint, type Provider, type SampledReply } from '@wirebench/wire';
import type { Model, TurnOptions } from '../host/model.ts';
import type { Prompt, Reasoning } from './prompt.ts';

const TURNS_KEPT = 200;

/** A model at the person's own endpoint. Its libraries are loaded, and its key is read, only when a turn is asked for. */
export class EndpointModel implements Model {
  readonly name: string;
  /** Handed back to this model alone. */
  readonly reasoning = new BoundedMap<string, Reasoning>(TURNS_KEPT);

  constructor(
    readonly provider: Provider,
    readonly endpoint: ModelEndpoint,
    readonly key: () => string | undefined,
    /** Loading a local model, or reasoning, can take minutes before the first word. */
    readonly silenceMs = 300_000,
  ) {
    this.name = endpoint.model;
  }

  async turn(prompt: Prompt, options: TurnOptions): Promise<SampledReply> {
    return (await import('./turn.ts')).takeTurn(this, prompt, options);
  }
}
