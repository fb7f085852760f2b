const SECRET_WORD =
  /^(token|secret|secrets|password|passwd|passphrase|pass|credential|credentials|creds|authorization|bearer|cookie|jwt|pat|signature|sig)$|(api|access|secret|private)key$|.(token|secret|password)$/;
const SECRET_LAST = /^(key|keys|auth|dsn)$/;
// TOKEN_URL and PASSWORD_FILE say where a secret is, not what it is.
const ABOUT_A_SECRET =
  /^(url|uri|endpoint|file|path|dir|name|type|mode|header|ttl|limit|count|length|expiry|enabled|required)$/;

/** Whether a variable, flag, header or query parameter is named like a secret. Payload fields are never judged so. */
export function isSecretName(name: string): boolean {
  const words = name
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .toLowerCase()
    .split(/[^a-z]+/)
    .filter(Boolean);
  const last = words.at(-1) ?? '';
  if (ABOUT_A_SECRET.test(last)) return false;
  return SECRET_LAST.test(last) || (last === 'pwd' && name !== 'PWD') || words.some((word) => SECRET_WORD.test(word));
}
