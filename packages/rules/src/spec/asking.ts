// Finds what a server asks of the client, whether in a result, in a task's state, in a pushed request or in an error.
import { asArray, askedBy, asObject, asString, isObject, type JsonObject, type JsonPath } from '@wirebench/wire';
import type { ItemRef, Seen } from '../group.ts';
import { quote, requestText } from '../words.ts';
import { itemOf } from './define.ts';

export interface Asking {
  /** Its key in `inputRequests`. */
  key: string;
  method: string;
  params: JsonObject;
  /** The path of `params`. */
  path: JsonPath;
  /** How a message names it. */
  label: string;
  item?: ItemRef;
}

export function askingsIn({ event, message, exchange }: Seen): Asking[] {
  const polled = exchange?.method === 'tasks/get' && message.kind === 'result';
  if (event.from !== 'server' || !(polled || askedBy(message))) return [];
  if (message.kind === 'request')
    return [
      {
        key: '',
        method: message.method,
        params: message.params,
        path: ['params'],
        label: `The server’s ${message.method}`,
      },
    ];
  if (!exchange) return [];
  const [item, during] = [itemOf(exchange), requestText(exchange)];
  if (message.kind === 'error')
    return asArray(asObject(message.error.data).elicitations).map((params, index) => ({
      key: '',
      method: 'elicitation/create',
      params: asObject(params),
      path: ['error', 'data', 'elicitations', index],
      label: `The elicitation in the error for ${during}`,
      item,
    }));
  const requests =
    message.kind === 'result' && isObject(message.result.inputRequests) ? message.result.inputRequests : {};
  return Object.entries(requests).map(([key, request]) => ({
    key,
    method: asString(asObject(request).method) ?? '',
    params: asObject(asObject(request).params),
    path: ['result', 'inputRequests', key, 'params'],
    label: `The input request ${quote(key)} of ${during}`,
    item,
  }));
}
