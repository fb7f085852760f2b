// A conversation as the host keeps it. What a model is given is worked out from it, in messages.ts.
import type { ModelContext, ModelPart, ModelTurn } from './context.ts';

/** A prompt may put words in the model's mouth: those are `byModel`. */
export type GivenPart = ModelPart & { byModel?: true };

/** What a result became in the model's context. */
export interface Given {
  parts: GivenPart[];
  isError: boolean;
  /** For the person: what was left out or changed on the way. */
  notes: string[];
}

/** `refused`: the host could not route it. `withdrawn`: the person took it back before a model had it. */
export const ERRAND_STATES = ['proposed', 'running', 'done', 'denied', 'refused', 'withdrawn'] as const;

/** What an app may offer the model. Only the person adds it to a conversation. */
export const APP_OFFERS = { message: 'ui/message', context: 'ui/update-model-context' };
export const isAppOffer = (method: string | undefined): boolean =>
  method === APP_OFFERS.message || method === APP_OFFERS.context;

/** Something that the host may ask of a server for the conversation, or take from a server's app. */
export interface Errand {
  kind: 'prompt' | 'resource' | 'call' | 'app';
  /** The prompt's name, the URI, the app's method, or the tool's name as the model knows it. */
  name: string;
  /** For a call, as the model wrote them. */
  arguments?: string;
  /** What the person sent in their place. */
  edited?: string;
  /** The model's id for a call. */
  id?: string;
  /** `id` is the tab's and its recording's. `name` is the server's own for the tool. The host's search has no server. */
  server?: { id: string; label: string; name: string };
  destructive?: true;
  state: (typeof ERRAND_STATES)[number];
  /** In the server's recording: the `seq` of the opening `host` event, and of the request or the denial. */
  step?: number;
  request?: number;
  denial?: number;
  given?: Given;
}

interface Words {
  kind: 'person';
  text: string;
}

export interface Turn extends Omit<ModelTurn, 'calls'> {
  kind: 'model';
  /** Without one, the person played the model. */
  model?: string;
  /** The index of the `Offer` that it was given. */
  offer: number;
  /** The text is as far as it had come. A `failed` turn is no part of any later context. */
  unfinished?: 'streaming' | 'stopped' | 'failed';
}

/** A turn's calls are the entries that follow it. `at` is in wall-clock milliseconds. */
export type Entry = (Words | Turn | Errand) & { at: number };

/** The part of a context that is not the conversation. */
export type Offer = Omit<ModelContext, 'messages'>;

export const isErrand = (entry: Entry): entry is Errand & Entry => entry.kind !== 'person' && entry.kind !== 'model';

export const isUnsettled = (entry: Entry): boolean =>
  isErrand(entry) && (entry.state === 'proposed' || entry.state === 'running');

/** Whether a prompt, a resource or an app's offer has content for the model. */
export const isAttached = (entry: Entry): boolean =>
  isErrand(entry) && entry.kind !== 'call' && entry.state === 'done' && entry.given?.isError === false;

/** The index from which no model has had the entries. */
export const unseenFrom = (entries: Entry[]): number =>
  entries.findLastIndex((entry) => entry.kind === 'model' && entry.unfinished !== 'failed') + 1;
