// A command's input outlives the command, in settings and in the recording, so it is checked before anything runs.
// Views keep nothing of theirs, and a wrong one only fails.
import { Refusal } from '@wirebench/engine';
import {
  asString,
  type Check,
  CLIENT_FEATURES,
  type ClientSettings,
  type Commands,
  type InputOf,
  isNumber,
  isObject,
  isPairs,
  isString,
  type JsonObject,
  listOf,
  oneOf,
  optional,
  parseJson,
  type Shape,
  shaped,
  wrongField,
} from '@wirebench/wire';

const server = isString;
const maybeText = optional(isString);
const retry = { params: maybeText, fresh: optional((value) => value === true || isString(value)) };

const SETTINGS: Shape<ClientSettings> = {
  features: optional(listOf(oneOf(...CLIENT_FEATURES))),
  extensions: optional((value) => value === '' || isObject(parseJson(asString(value)))),
  roots: optional(listOf(shaped({ uri: isString, name: maybeText }))),
  logLevel: maybeText,
  watched: optional(listOf(isString)),
};

const INPUTS: { [Name in keyof Commands]: Shape<InputOf<Name>> } = {
  add: { line: maybeText },
  remove: { server },
  restart: { server },
  relist: { server },
  configure: { server, settings: shaped(SETTINGS) },
  call: {
    server,
    method: isString,
    params: maybeText,
    step: optional(oneOf(true, false)),
    script: optional(listOf(isPairs)),
  },
  notify: { server, method: isString, params: maybeText },
  sendExact: { server, text: isString, replays: optional(isNumber) },
  replay: { server, seq: isNumber, params: maybeText },
  cancel: { server, call: isNumber },
  answer: { server, asked: isNumber, answers: isPairs, ...retry },
  fork: { server, request: isNumber, answers: isPairs, experiment: maybeText, ...retry },
  copies: { server, method: isString, params: isString },
  complete: { server, params: isString },
};

export function checkInput(name: string, input: JsonObject): void {
  const shapes: Partial<Record<string, Record<string, Check>>> = INPUTS;
  const field = wrongField(shapes[name] ?? {}, input);
  if (field !== undefined) throw new Refusal(`The "${field}" of ${name} is missing or of the wrong type.`);
}
