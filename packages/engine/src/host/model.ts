import type { ModelContext, ModelTurn } from '@wirebench/wire';

export interface TurnOptions {
  signal: AbortSignal;
  /** Gets each new piece of the reply's text. */
  onText(piece: string): void;
}

/** A real model. A turn that fails rejects with a `Refusal` that names the cause and the next step. */
export interface Model {
  name: string;
  turn(context: ModelContext, options: TurnOptions): Promise<ModelTurn>;
}
