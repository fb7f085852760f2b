import { contextJson, type HostCommands } from '@wirebench/wire';
import type { Handlers } from '../server/features/feature.ts';
import type { Workbench } from '../server/workbench.ts';
import { hostOf } from './host.ts';
import { listKept } from './kept.ts';
import { saidIn, shownEntry } from './outline.ts';

export function hostCommands(workbench: Workbench): Handlers<HostCommands> {
  const host = hostOf(workbench);
  return {
    toolbox: () => host.tools.toolbox,
    modelTool: ({ name }) => host.tools.tool(name) ?? null,
    switchTools: ({ key, on }) => host.switchTools(key, on),
    configureHost: (input) => host.configure(input),
    followHost: ({ after }) => host.follow(after),
    outlineContext: (query) => host.outline(query),
    contextJson: async (query) => contextJson(await host.context(query)),
    pickPrompt: ({ server, name, arguments: args }) => host.fetch('prompt', server, name, args),
    attachResource: ({ server, uri }) => host.fetch('resource', server, uri),
    attachFromApp: ({ server, seq }) => host.attachFromApp(server, seq),
    withdraw: (input) => host.withdraw(input),
    say: ({ text }) => host.dialogue.say(text),
    playModel: ({ text, calls }) => host.dialogue.play(text, calls),
    askModel: () => host.dialogue.ask(),
    allowCall: ({ conversation, entry, edited }) => host.errands(conversation).allow(entry, edited),
    denyCall: ({ conversation, entry, reason }) => host.errands(conversation).deny(entry, reason),
    stopTurn: () => host.dialogue.stop(),
    newConversation: () => host.renew(),
    keptConversations: listKept,
    async readConversation({ conversation }) {
      const { entries, problem } = await host.transcript(conversation);
      return { entries: entries.map(shownEntry), problem };
    },
    continueConversation: ({ conversation }) => host.continue(conversation),
    deleteConversation: ({ conversation }) => host.delete(conversation),
    said: () => saidIn(host.dialogue.conversation.entries),
    saidDuring: (input) => host.saidDuring(input),
  };
}
