import type { ModelMessage, ModelTool, ProposedCall } from '../host/context.ts';
import type { Entry } from '../host/conversation.ts';
import type { Said } from '../host/steps.ts';
import type { Switches, Toolbox } from '../host/toolbox.ts';

/** `model` waits for a reply, `streaming` is getting one, and `calls` waits until each of a turn's calls has ended. */
export type Phase = 'person' | 'model' | 'streaming' | 'calls';

export interface HostState {
  /** The current conversation's. */
  id: string;
  /** Grows with every change. */
  version: number;
  /** Grows when what a model would be given may have changed. */
  settled: number;
  phase: Phase;
  /** Why a real model's turn has not been taken. */
  paused?: { why: 'failed' | 'limit'; message: string };
  switches: Switches;
  /** The `switchKey` of each tool that a search has found. */
  found: string[];
  /** Why the conversation or the switches are not on disk. */
  problem?: string;
}

export interface KeptConversation {
  id: string;
  startedAt: number;
  title: string;
}

/** A context for reading: long texts are cut, and media has no bytes. */
export interface ContextOutline {
  system?: string;
  /** The first of their names. */
  tools: string[];
  toolCount: number;
  messages: ModelMessage[];
  tokens: { system: number; tools: number; messages: number };
}

/** With `turn`, the context that the entry at that index was given; otherwise the one that the next turn would be. */
interface ContextQuery {
  conversation: string;
  turn?: number;
}

/** An entry of the conversation that the page is showing, which may no longer be the current one. */
interface EntryRef {
  conversation: string;
  entry: number;
}

export interface HostCommands {
  toolbox(input: object): Toolbox;
  /** A tool as a model is given it, by the name that the model knows. */
  modelTool(input: { name: string }): ModelTool | null;
  /** This and `configureHost` give the first version of the state that has the change. */
  switchTools(input: { key: string; on: boolean }): number;
  configureHost(input: Partial<Omit<Switches, 'off'>>): number;

  /** Answers once there is anything newer than version `after`, with the entries that changed since. Media has no bytes. */
  followHost(input: { after?: number }): HostState & { changed: [index: number, entry: Entry][] };
  outlineContext(input: ContextQuery): ContextOutline;
  contextJson(input: ContextQuery): string;

  pickPrompt(input: { server: string; name: string; arguments: string }): void;
  attachResource(input: { server: string; uri: string }): void;
  /** `seq` is the app's `ui/message` or `ui/update-model-context` in the server's recording. */
  attachFromApp(input: { server: string; seq: number }): void;
  withdraw(input: EntryRef): void;
  /** Gives the turn to the model. The text may be empty if something is attached. */
  say(input: { text: string }): void;
  playModel(input: { text: string; calls: Omit<ProposedCall, 'id'>[] }): void;
  /** Has the real model take the turn that is waiting. */
  askModel(input: object): void;
  allowCall(input: EntryRef & { edited?: string }): void;
  denyCall(input: EntryRef & { reason: string }): void;
  /** Ends the model's turn and its calls, and gives the turn back to the person. */
  stopTurn(input: object): void;

  newConversation(input: object): void;
  /** Newest first. */
  keptConversations(input: object): KeptConversation[];
  readConversation(input: { conversation: string }): { entries: Entry[]; problem?: string };
  /** Makes a kept conversation the current one, under a new id. */
  continueConversation(input: { conversation: string }): void;
  deleteConversation(input: { conversation: string }): void;
  /** The words of the current conversation. */
  said(input: object): Said[];
  /** The words, within a span of wall-clock milliseconds, of every kept conversation in which these tabs took part. */
  saidDuring(input: { from: number; to: number; servers: string[] }): Said[];
}
