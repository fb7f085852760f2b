import { rememberedByName } from './by-name.ts';

const SECRET_WORD =
  /^(secrets|passwd|passphrase|pass|credentials?|creds|authorization|bearer|cookies?|jwt|pat|signature|sig)$|(token|secret|password)$/;
const SECRET_KEY = /(api|access|secret|private)_?key(_|$)/;
const SECRET_LAST = /^(key|keys|auth|dsn|pwd|pw)$/;
// TOKEN_URL and PASSWORD_FILE say where a secret is, not what it is.
const ABOUT_A_SECRET =
  /^(url|uri|endpoint|file|path|dir|name|type|mode|method|header|ttl|timeout|limit|budget|count|size|length|expiry|seconds|enabled|required)$/;
// --no-auth is a switch, so the word after it is not its value.
const SWITCH = /^--?(no|skip|disable|enable|require|use|allow)-/;
const ORDINARY = /^(max|min|num)_|(^|_)(public|sort|partition|cache|idempotency)_key$/;

const NAMES_KEPT = 1000;

/** Whether a variable, flag, header or query parameter is named like a secret. Payload fields are never judged so. */
export const isSecretName = rememberedByName(NAMES_KEPT, judge);

function judge(name: string): boolean {
  const words = name
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .toLowerCase()
    .split(/[^a-z]+/)
    .filter(Boolean);
  const [last, whole] = [words.at(-1) ?? '', words.join('_')];
  // `Pwd` in a connection string is a password; `PWD` is the working folder.
  if (whole === 'pwd') return name !== 'PWD';
  if (SWITCH.test(name) || ORDINARY.test(whole) || ABOUT_A_SECRET.test(last)) return false;
  return SECRET_LAST.test(last) || SECRET_KEY.test(whole) || words.some((word) => SECRET_WORD.test(word));
}

/** Mcp-Param headers mirror payload fields, which are not masked by name. */
export const isSecretHeader = (name: string): boolean =>
  isSecretName(name) && !/^(mcp-param|access-control)-/i.test(name);
