import type { Payload } from './events.ts';

export function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** A payload as text. Bytes that are not UTF-8 read as U+FFFD, as they would in a host. */
export const readableText = ({ text, encoding }: Payload): string =>
  encoding ? new TextDecoder().decode(bytesOf(text)) : text;
