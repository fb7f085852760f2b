// The specification's own examples show messages that the official bridge refuses. Wirebench reads both.
import { asObject, isObject, type JsonObject } from '../json/values.ts';

export const APP_OPENINGS = new Set(['ui/initialize', 'initialize']);
const APP_REVISION = '2026-01-26';

/** An app's message in the form that the official bridge takes. The recording has it as it came. */
export function forOfficialBridge(message: JsonObject): JsonObject {
  const params = asObject(message.params);
  if (message.method === 'ui/message' && isObject(params.content))
    return { ...message, params: { ...params, content: [params.content] } };
  if (typeof message.method !== 'string' || !APP_OPENINGS.has(message.method)) return message;
  const opening = {
    protocolVersion: params.protocolVersion ?? APP_REVISION,
    appInfo: { name: 'unnamed', version: '0', ...asObject(params.appInfo ?? params.clientInfo) },
    appCapabilities: params.appCapabilities ?? params.capabilities ?? {},
  };
  return { ...message, method: 'ui/initialize', params: opening };
}
