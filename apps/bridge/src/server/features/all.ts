// What the page can have done, gathered from each feature.
import { Refusal } from '@wirebench/engine';
import { type Check, type Commands, type JsonObject, wrongField } from '@wirebench/wire';
import type { Workbench } from '../workbench.ts';
import { APP_INPUTS, appHandlers } from './apps.ts';
import { CALL_INPUTS } from './call-inputs.ts';
import { callHandlers } from './calls.ts';
import { DIAGNOSIS_INPUTS, diagnosisHandlers } from './diagnosis.ts';
import { DRAFT_INPUTS, draftHandlers } from './drafts.ts';
import type { Handlers, Inputs } from './feature.ts';
import { FINDING_INPUTS, findingHandlers } from './findings.ts';
import { SAVED_CALL_INPUTS, savedCallHandlers } from './saved-calls.ts';
import { MODEL_INPUTS, modelHandlers } from './models.ts';
import { SHARE_INPUTS, shareHandlers } from './share.ts';
import { COMPARE_INPUTS, compareHandlers } from './compare.ts';
import { RECORDING_INPUTS, recordingHandlers } from './recordings.ts';
import { PRESENT_INPUTS, presentHandlers } from './present.ts';
import { HOST_INPUTS, hostHandlers } from './host.ts';
import { TAP_INPUTS, tapHandlers } from './tap.ts';
import { TASK_INPUTS, taskHandlers } from './tasks.ts';
import { TOUR_INPUTS, tourHandlers } from './tour.ts';
import { SERVER_INPUTS, serverHandlers } from './servers.ts';
import { SIGN_IN_INPUTS, signInHandlers } from './sign-in.ts';

export const commandHandlers = (workbench: Workbench): Handlers<Commands> => ({
  ...appHandlers(workbench),
  ...callHandlers(workbench),
  ...diagnosisHandlers(workbench),
  ...draftHandlers(workbench),
  ...savedCallHandlers(workbench),
  ...shareHandlers(workbench),
  ...presentHandlers(workbench),
  ...modelHandlers(workbench),
  ...compareHandlers(workbench),
  ...recordingHandlers(workbench),
  ...hostHandlers(workbench),
  ...tapHandlers(workbench),
  ...taskHandlers(workbench),
  ...tourHandlers(workbench),
  ...serverHandlers(workbench),
  ...signInHandlers(workbench),
  ...findingHandlers(workbench),
});

const INPUTS: Inputs<Commands> = {
  ...APP_INPUTS,
  ...CALL_INPUTS,
  ...DIAGNOSIS_INPUTS,
  ...DRAFT_INPUTS,
  ...SAVED_CALL_INPUTS,
  ...SHARE_INPUTS,
  ...PRESENT_INPUTS,
  ...MODEL_INPUTS,
  ...COMPARE_INPUTS,
  ...RECORDING_INPUTS,
  ...HOST_INPUTS,
  ...TAP_INPUTS,
  ...TASK_INPUTS,
  ...TOUR_INPUTS,
  ...SERVER_INPUTS,
  ...SIGN_IN_INPUTS,
  ...FINDING_INPUTS,
};

/**
 * A command's input outlives the command, in settings and in the recording, so it is checked before anything runs.
 * Views keep nothing of theirs, and a wrong one only fails.
 */
export function checkInput(name: string, input: JsonObject): void {
  const shapes: Partial<Record<string, Record<string, Check>>> = INPUTS;
  const field = wrongField(shapes[name] ?? {}, input);
  if (field !== undefined) throw new Refusal(`The "${field}" of ${name} is missing or of the wrong type.`);
}
