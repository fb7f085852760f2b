import { parseTargetLine } from '@wirebench/engine';
import {
  isHost,
  isObject,
  isPairs,
  isString,
  maybeText,
  oncePer,
  optional,
  type ServerCommands,
} from '@wirebench/wire';
import { demoTarget } from '../../cli/target.ts';
import { keepSettings } from '../kept-settings.ts';
import type { Workbench } from '../workbench.ts';
import type { Handlers, Inputs } from './feature.ts';

const values = optional(isPairs);
const origin = { line: maybeText, listed: maybeText, server: maybeText };
// The entry is checked as it is read, like any config's.
const form = { ...origin, name: isString, entry: isObject };

export const SERVER_INPUTS: Inputs<ServerCommands> = {
  add: { line: maybeText },
  listServers: {},
  readConfig: { path: maybeText, text: maybeText, format: optional(isHost) },
  openListed: { listed: isString, values },
  serverForm: origin,
  connectForm: { ...form, values },
  saveForm: form,
  duplicateSaved: { name: isString },
  removeSaved: { name: isString },
};

/** The config readers are loaded when a page first needs them. */
export const serverList = oncePer(async (workbench: Workbench) => {
  const { ServerList } = await import('../server-list.ts');
  return new ServerList(workbench, keepSettings(workbench));
});

export function serverHandlers(workbench: Workbench): Handlers<ServerCommands> {
  keepSettings(workbench);
  const list = () => serverList(workbench);
  return {
    add: ({ line }) => workbench.add({ target: line === undefined ? demoTarget() : parseTargetLine(line) }),
    listServers: async () => (await list()).all(),
    readConfig: async (source) => (await list()).read(source),
    openListed: async ({ listed, values: given }) => (await list()).open(listed, given),
    serverForm: async (input) => (await list()).form(input),
    connectForm: async (input) => (await list()).connect(input, input.values),
    saveForm: async (input) => (await list()).save(input),
    duplicateSaved: async ({ name }) => (await list()).duplicate(name),
    removeSaved: async ({ name }) => (await list()).remove(name),
  };
}
