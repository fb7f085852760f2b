// All that Wirebench prints goes through here, so that no server can send a control character to the terminal.
import type { Client } from '@wirebench/engine';

const CONTROLS = /\r(?!\n)|[\u0000-\u0008\u000b\u000c\u000e-\u001f\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g;

const SLICE_CHARS = 2 ** 20;

type Masker = Client['recorder']['masker'];

let masker: Masker | undefined;

/** A server may repeat a secret. Those of a sign-in are kept out of all output, and the target's out of what is told. */
export const hideFromTerminal = (secrets: Masker): void => void (masker = secrets);

export const printable = (text: string): string =>
  (masker?.withoutCredentials(text) ?? text).replace(
    CONTROLS,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** A result, on stdout. */
export function print(text: string): void {
  const shown = printable(text);
  let at = 0;
  // A large result goes in slices, so that it is not copied whole. No slice ends in the middle of a character.
  while (shown.length - at > SLICE_CHARS) {
    const end = at + SLICE_CHARS + Number((shown.codePointAt(at + SLICE_CHARS - 1) ?? 0) > 0xffff);
    process.stdout.write(shown.slice(at, end));
    at = end;
  }
  process.stdout.write(`${shown.slice(at)}\n`);
}

/** Anything else, on stderr, which ends up in logs. */
export const tell = (text: string): void => void process.stderr.write(`${printable(masker?.text(text) ?? text)}\n`);

export const complain = (text: string): void => tell(`wirebench: ${text}`);

/** JSON text. A carriage return in it can only be spacing, and the other escapes leave its value as it was. */
export const printJson = (text: string): void => print(text.replaceAll('\r', ''));

/** What the person is to act on, on stderr: the start of a line to finish, or a link that must stay whole. */
export const invite = (text: string): void => void process.stderr.write(printable(text));

export const indent = (text: string, by = '  '): string => by + text.replaceAll('\n', `\n${by}`);

/** Text that must not pass for more than one line of Wirebench's output. */
export const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** Whether a person can be asked something. */
export const hasTerminal = (): boolean => process.stdin.isTTY && process.stderr.isTTY;
