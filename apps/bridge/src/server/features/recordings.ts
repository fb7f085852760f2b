import type { RecordingCommands } from '@wirebench/wire';
import type { Workbench } from '../workbench.ts';
import type { Handlers, Inputs } from './feature.ts';

export const RECORDING_INPUTS: Inputs<RecordingCommands> = {};

export const recordingHandlers = (_: Workbench): Handlers<RecordingCommands> => ({});
