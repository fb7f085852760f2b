import {
  isBoolean,
  isNumber,
  isString,
  listOf,
  maybeText,
  oneOf,
  optional,
  type PresentCommands,
  type Said,
  type Shape,
  shaped,
} from '@wirebench/wire';
import type { Workbench } from '../workbench.ts';
import type { Handlers, Inputs } from './feature.ts';
import { CHOICES } from './share.ts';

const SAID: Shape<Said> = { at: isNumber, by: oneOf('person', 'model'), text: isString, model: maybeText };

export const isOnShow = shaped({
  recordings: listOf(shaped({ server: isString, through: isNumber, drop: CHOICES.drop })),
  said: listOf(shaped(SAID)),
});

export const PRESENT_INPUTS: Inputs<PresentCommands> = {
  annotations: { server: maybeText },
  annotate: {
    server: maybeText,
    step: maybeText,
    kind: maybeText,
    hidden: optional(isBoolean),
    note: maybeText,
  },
  presentPreview: { onShow: isOnShow, keep: CHOICES.keep, mask: CHOICES.mask },
};

const files = () => import('../../present/annotation-files.ts');

export function presentHandlers(workbench: Workbench): Handlers<PresentCommands> {
  const recordingOf = (server?: string) => (server === undefined ? undefined : workbench.recording(server));
  return {
    annotations: async ({ server }) => (await files()).annotationsOf(recordingOf(server)),
    annotate: async ({ server, note, ...change }) =>
      (await files()).annotate(recordingOf(server), { ...change, note: note && workbench.mask(note) }),
    presentPreview: async (input) => (await import('../../export/sharing.ts')).previewOfShow(workbench, input),
  };
}
