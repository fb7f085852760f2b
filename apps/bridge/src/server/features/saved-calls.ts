import {
  type ChosenExpectations,
  isBoolean,
  isNumber,
  isPairs,
  isString,
  listOf,
  maybeNumber,
  maybeText,
  optional,
  type SavedCallCommands,
  type Shape,
  shaped,
} from '@wirebench/wire';
import type { Desk } from '../../replay/desk.ts';
import type { Workbench } from '../workbench.ts';
import type { Handlers, Inputs } from './feature.ts';

const server = isString;
const ofSuite = { server, recording: maybeText };
const ofCall = { server, name: isString };

const EXPECTATIONS: Shape<ChosenExpectations> = {
  whole: isBoolean,
  equals: listOf(isString),
  matches: isPairs,
  isError: optional(isBoolean),
  noFindings: isBoolean,
  withinMs: maybeNumber,
};

export const SAVED_CALL_INPUTS: Inputs<SavedCallCommands> = {
  suite: ofSuite,
  runSuite: { ...ofSuite, names: listOf(isString) },
  stopSuite: ofSuite,
  saveDraft: { server, call: isNumber },
  saveCall: { ...ofCall, call: isNumber, expect: shaped(EXPECTATIONS) },
  savedCallText: ofCall,
  editSavedCall: { ...ofCall, before: isString, text: isString },
  deleteSavedCall: ofCall,
  acceptSavedCall: ofCall,
  ignoreInSavedCall: { ...ofCall, path: isString },
  chooseSavedFile: { server, path: maybeText },
  startLoad: {
    server,
    method: isString,
    params: isString,
    count: maybeNumber,
    seconds: maybeNumber,
    concurrency: isNumber,
  },
  stopLoad: { server },
  loadState: { server },
};

export function savedCallHandlers(workbench: Workbench): Handlers<SavedCallCommands> {
  const at =
    <Input extends { server: string }, Output>(handle: (desk: Desk, input: Input) => Output | Promise<Output>) =>
    async (input: Input) =>
      handle((await import('../../replay/desk.ts')).deskOf(workbench, input.server), input);
  return {
    suite: at((desk, { recording }) => desk.suite(recording)),
    runSuite: at((desk, { recording, names }) => desk.run(recording, names)),
    stopSuite: at((desk, { recording }) => desk.runsOf(recording).stop()),
    saveDraft: at(({ saved }, { call }) => saved.draft(call)),
    saveCall: at(({ saved }, { call, name, expect }) => saved.save(call, name, expect)),
    savedCallText: at(({ saved }, { name }) => saved.written(name)),
    editSavedCall: at(({ saved }, { name, before, text }) => saved.edit(name, before, text)),
    deleteSavedCall: at(({ saved }, { name }) => saved.file().remove(name)),
    acceptSavedCall: at((desk, { name }) => desk.accept(name)),
    ignoreInSavedCall: at(({ saved }, { name, path }) => saved.file().ignore(name, path)),
    chooseSavedFile: at(({ saved }, { path }) => saved.choose(path)),
    startLoad: at(({ repeat }, plan) => repeat.start(plan)),
    stopLoad: at(({ repeat }) => repeat.stop()),
    loadState: at(({ repeat }) => repeat.state),
  };
}
