// Puts a conversation in the form that every provider takes, whoever played the model so far.
import { randomBytes } from 'node:crypto';
import { formatBytes, hasObjectArguments, type ModelMessage, type ModelPart, type ProposedCall } from '@wirebench/wire';

/** Local servers leave ids out or use one in every turn, while providers want each to be short, plain and new. */
export class CallIds {
  private readonly used = new Set<string>();

  claim(wanted: string, spare = `call_${randomBytes(8).toString('hex')}`): string {
    const id = /^[\w-]{1,40}$/.test(wanted) && !this.used.has(wanted) ? wanted : spare;
    this.used.add(id);
    return id;
  }
}

/** Providers parse the arguments of earlier calls, and refuse the whole request unless each is an object. */
function objectArguments(call: ProposedCall): string {
  if (call.arguments.trim() === '') return '{}';
  return hasObjectArguments(call) ? call.arguments : JSON.stringify({ INVALID_JSON: call.arguments });
}

export function soundHistory(messages: ModelMessage[], ids: CallIds): ModelMessage[] {
  let unanswered: { was: string; id: string }[] = [];
  return messages.flatMap((message, turn): ModelMessage[] => {
    if (message.role === 'user') return [message];
    if (message.role === 'tool') {
      const call = unanswered.find(({ was }) => was === message.id);
      unanswered = unanswered.filter((other) => other !== call);
      return [{ ...message, id: call?.id ?? message.id }];
    }
    if (message.text.trim() === '' && message.calls.length === 0) return [];
    unanswered = [];
    const calls = message.calls.map((call, index) => {
      // The same in every request, so that the provider's cache of the prompt stays good.
      const id = ids.claim(call.id, `call_${turn}_${index}_renamed`);
      unanswered.push({ was: call.id, id });
      return { id, name: call.name, arguments: objectArguments(call) };
    });
    return [{ ...message, calls }];
  });
}

const IMAGE_TYPES = ['image/png', 'image/jpeg', 'image/gif', 'image/webp'];

/** The parts that are not blank, with a line of text for each that cannot be sent. `imageBytes` limits the base64. */
export function sendableParts(parts: ModelPart[], imageBytes: number): ModelPart[] {
  return parts.flatMap((part): ModelPart[] => {
    if (part.type === 'text') return part.text.trim() === '' ? [] : [part];
    const mimeType = part.mimeType
      .toLowerCase()
      .replace(/\s*;.*/, '')
      .replace('image/jpg', 'image/jpeg');
    const fits = part.base64 !== '' && part.base64.length <= imageBytes;
    if (fits && IMAGE_TYPES.includes(mimeType)) return [{ ...part, mimeType }];
    const size = formatBytes(Buffer.byteLength(part.base64, 'base64'));
    return [{ type: 'text', text: `[Left out by the host: ${mimeType}, ${size}, which this model cannot be sent.]` }];
  });
}

/** Stands for a message that has nothing in it, which providers refuse. */
export const NOTHING = '[empty]';
