// Finds the secrets in OAuth's own messages by their fields, so that even a short one is hidden in its place.
import { unescape } from 'node:querystring';
import { asString, parseJson } from '@wirebench/wire';
import type { Hide } from './target-secrets.ts';

const ISSUED = '(?:access|refresh|id|registration_access)_token|client_secret';
// `code` and `token` are secrets only in a form: in JSON, `code` is usually an error's.
const IN_FORM = new RegExp(
  `(?<=^|&)(${ISSUED}|code|code_verifier|token|subject_token|(?:client_)?assertion)=([^&]+)`,
  'g',
);
const IN_JSON = new RegExp(`("(${ISSUED})"\\s*:\\s*")([^"\\\\]*(?:\\\\.[^"\\\\]*)*)(?=")`, 'g');

/** Hides the secret fields of a form or a JSON text. `hide` hears of each value decoded, and then as written. */
export function hideInOAuthBody(text: string, hide: Hide): string {
  if (/^[\w.%-]+=/.test(text))
    return text.replace(IN_FORM, (_, name: string, value: string) => {
      hide(name, unescape(value.replaceAll('+', ' ')));
      return `${name}=${hide(name, value)}`;
    });
  return text.replace(IN_JSON, (_, lead: string, name: string, value: string) => {
    hide(name, asString(parseJson(`"${value}"`)) ?? value);
    return lead + hide(name, value);
  });
}
