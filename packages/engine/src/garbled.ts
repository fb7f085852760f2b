import { readableText, type Step } from '@wirebench/wire';

/** The start of a reply's body: on a line of its own, or in an envelope that is not JSON. */
const BODY = /^\s*"(result|error)": ?\{\s*$|^\s*\{.{0,100}jsonrpc.{0,100}['"](result|error)['"]\s*:/;

/** Whether the server seems to have meant this as a reply, though it answers no request. */
export function isGarbledReply({ event, message, exchange }: Step): boolean {
  if (event.type === 'note') return event.newline === 'awaited';
  if (event.type === 'noise') return BODY.test(readableText(event).slice(0, 300));
  if (event.type !== 'frame' || event.from !== 'server') return false;
  // An error with no id is more often the answer to a notification.
  if (message?.kind === 'error') return !exchange && message.id !== 'null';
  return message?.kind === 'result' ? !exchange : message?.kind === 'malformed' && BODY.test(event.text.slice(0, 300));
}
