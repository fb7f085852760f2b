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
import type { Host } from '../../host/host.ts';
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
  const at =
    <Input, Output>(handle: (host: Host, input: Input) => Output | Promise<Output>) =>
    async (input: Input) =>
      handle((await import('../../host/host.ts')).hostOf(workbench), input);
  return {
    toolbox: at(({ tools }) => tools.toolbox),
    modelTool: at(({ tools }, { name }) => tools.tool(name) ?? null),
    switchTools: at((host, { key, on }) => host.switchTools(key, on)),
    configureHost: at((host, input) => host.configure(input)),
    followHost: at((host, { after }) => host.follow(after)),
    outlineContext: at((host, query) => host.outline(query)),
    contextJson: at((host, query) => host.contextJson(query)),
    pickPrompt: at((host, { server, name, arguments: args }) => host.fetch('prompt', server, name, args)),
    attachResource: at((host, { server, uri }) => host.fetch('resource', server, uri)),
    attachFromApp: at((host, { server, seq }) => host.attachFromApp(server, seq)),
    withdraw: at((host, input) => host.withdraw(input)),
    say: at(({ dialogue }, { text }) => dialogue.say(text)),
    playModel: at(({ dialogue }, { text, calls }) => dialogue.play(text, calls)),
    askModel: at(({ dialogue }) => dialogue.ask()),
    allowCall: at((host, { conversation, entry, edited }) => host.errands(conversation).allow(entry, edited)),
    denyCall: at((host, { conversation, entry, reason }) => host.errands(conversation).deny(entry, reason)),
    stopTurn: at(({ dialogue }) => dialogue.stop()),
    newConversation: at((host) => host.renew()),
    keptConversations: async () => (await import('../../host/kept.ts')).listKept(),
    readConversation: at((host, { conversation }) => host.read(conversation)),
    continueConversation: at((host, { conversation }) => host.continue(conversation)),
    deleteConversation: at((host, { conversation }) => host.delete(conversation)),
    said: at((host) => host.said()),
    saidDuring: at((host, input) => host.saidDuring(input)),
  };
}
