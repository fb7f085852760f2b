import { isDeepStrictEqual } from 'node:util';
import {
  CLIENT_FEATURES,
  isString,
  listOf,
  MODERN_REVISION,
  type ServerState,
  type TourCommands,
} from '@wirebench/wire';
import { demoTarget } from '../../cli/target.ts';
import type { Workbench } from '../workbench.ts';
import type { Handlers, Inputs } from './feature.ts';

export const TOUR_INPUTS: Inputs<TourCommands> = {
  openTourServer: {},
  callInBothEras: { params: isString, answers: listOf(isString) },
};

const suitsTour = ({ target, connection, settings }: ServerState) =>
  target.transport === 'stdio' &&
  isDeepStrictEqual(target.args, demoTarget().args) &&
  connection.status === 'ready' &&
  connection.era === 'modern' &&
  CLIENT_FEATURES.every((feature) => settings.features.includes(feature));

export const tourHandlers = (workbench: Workbench): Handlers<TourCommands> => ({
  openTourServer: () =>
    workbench.state().find(suitsTour)?.id ?? workbench.add({ target: demoTarget(), protocol: MODERN_REVISION }),
  callInBothEras: async ({ params, answers }) =>
    (await import('../../tour/both-eras.ts')).callInBothEras(params, answers),
});
