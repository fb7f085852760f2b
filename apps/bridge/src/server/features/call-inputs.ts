import {
  asString,
  type CallCommands,
  CLIENT_FEATURES,
  type ClientSettings,
  isBoolean,
  isNumber,
  isObject,
  isPairs,
  isString,
  listOf,
  maybeNumber,
  maybeText,
  oneOf,
  optional,
  parseJson,
  type Shape,
  shaped,
} from '@wirebench/wire';
import type { Inputs } from './feature.ts';

const server = isString;
const objectText = optional((value) => value === '' || isObject(parseJson(asString(value))));
const retry = { params: maybeText, fresh: optional((value) => value === true || isString(value)) };

const SETTINGS: Shape<ClientSettings> = {
  features: optional(listOf(oneOf(...CLIENT_FEATURES))),
  extensions: objectText,
  meta: objectText,
  roots: optional(listOf(shaped({ uri: isString, name: maybeText }))),
  logLevel: maybeText,
  watched: optional(listOf(isString)),
};

export const CALL_INPUTS: Inputs<CallCommands> = {
  remove: { server },
  restart: { server },
  relist: { server },
  configure: { server, settings: shaped(SETTINGS) },
  call: {
    server,
    method: isString,
    params: maybeText,
    step: optional(isBoolean),
    script: optional(listOf(isPairs)),
  },
  notify: { server, method: isString, params: maybeText },
  sendExact: { server, text: isString, replays: maybeNumber },
  replay: { server, seq: isNumber, params: maybeText },
  cancel: { server, call: isNumber },
  answer: { server, asked: isNumber, answers: isPairs, ...retry },
  fork: { server, request: isNumber, answers: isPairs, experiment: maybeText, ...retry },
  copies: { server, method: isString, params: isString },
  complete: { server, params: isString },
};
