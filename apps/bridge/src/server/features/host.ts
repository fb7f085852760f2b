import {
  type HostCommands,
  isBoolean,
  isNumber,
  isString,
  listOf,
  maybeNumber,
  maybeText,
  optional,
  shaped,
} from '@wirebench/wire';
import type { Workbench } from '../workbench.ts';
import type { Handlers, Inputs } from './feature.ts';

const CONTEXT = { conversation: isString, turn: maybeNumber };
const ENTRY = { conversation: isString, entry: isNumber };

export const HOST_INPUTS: Inputs<HostCommands> = {
  toolbox: {},
  modelTool: { name: isString },
  switchTools: { key: isString, on: isBoolean },
  configureHost: { progressive: optional(isBoolean), stepLimit: maybeNumber },
  followHost: { after: maybeNumber },
  outlineContext: CONTEXT,
  contextJson: CONTEXT,
  pickPrompt: { server: isString, name: isString, arguments: isString },
  attachResource: { server: isString, uri: isString },
  attachFromApp: { server: isString, seq: isNumber },
  withdraw: ENTRY,
  say: { text: isString },
  playModel: { text: isString, calls: listOf(shaped({ name: isString, arguments: isString })) },
  askModel: {},
  allowCall: { ...ENTRY, edited: maybeText },
  denyCall: { ...ENTRY, reason: isString },
  stopTurn: {},
  newConversation: {},
  keptConversations: {},
  readConversation: { conversation: isString },
  continueConversation: { conversation: isString },
  deleteConversation: { conversation: isString },
  said: {},
  saidDuring: { from: isNumber, to: isNumber, servers: listOf(isString) },
};

/** The host loads with the first of its commands. */
export function hostHandlers(workbench: Workbench): Handlers<HostCommands> {
  const names = Object.keys(HOST_INPUTS) as (keyof HostCommands)[];
  const handler = (name: keyof HostCommands) => async (input: never) =>
    (await import('../../host/commands.ts')).hostCommands(workbench)[name](input);
  return Object.fromEntries(names.map((name) => [name, handler(name)])) as unknown as Handlers<HostCommands>;
}
