import { labelRecording, prune, setBudget, shelvedPath } from '@wirebench/engine';
import { isBoolean, isString, type RecordingCommands } from '@wirebench/wire';
import type { Workbench } from '../workbench.ts';
import type { Handlers, Inputs } from './feature.ts';

export const RECORDING_INPUTS: Inputs<RecordingCommands> = {
  listRecordings: {},
  openRecording: { file: isString },
  renameRecording: { file: isString, name: isString },
  pinRecording: { file: isString, pinned: isBoolean },
  deleteRecording: { file: isString },
  setRecordingBudget: { size: isString },
};

const library = () => import('../../recordings/library.ts');

export const recordingHandlers = (workbench: Workbench): Handlers<RecordingCommands> => ({
  listRecordings: async () => (await library()).list(),
  openRecording: async ({ file }) => (await library()).open(workbench, shelvedPath(file)),
  renameRecording: async ({ file, name }) => (await library()).rename(workbench, file, name),
  pinRecording: ({ file, pinned }) => labelRecording(file, { pinned: pinned || undefined }),
  deleteRecording: async ({ file }) => (await library()).remove(workbench, file),
  async setRecordingBudget({ size }) {
    await setBudget(size);
    await (await import('../../recordings/prune-conversations.ts')).pruneConversations();
    return (await prune()).length;
  },
});
