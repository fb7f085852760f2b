import type { Payload } from './events.ts';

const fromBase64 = (text: string) =>
  new TextDecoder().decode(Uint8Array.from(atob(text), (char) => char.charCodeAt(0)));

/** A payload as text. Bytes that are not UTF-8 read as U+FFFD, as they would in a host. */
export const readableText = ({ text, encoding }: Payload): string => (encoding ? fromBase64(text) : text);
