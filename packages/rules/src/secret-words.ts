// Tells, from words alone, whether a field is for a secret. Each doubt is settled in the server's favour.

const SECRET =
  /(^| )(pass ?(word|wd|phrase|code)|pwd|(api|access|secret|private|ssh|signing) ?key|(access|auth|api|bearer|refresh|session|oauth|github|gitlab|slack|bot|id) token|(client|api|app|shared|webhook) secret|(credit|debit) card( (number|no|num))?|(card|cc) (number|num|no|pin)|cvv2?|cvc|(card )?security code|(seed|recovery) phrase|credentials)$|^(token|secret|pin|pin code|otp)$/;
/** "Forgot password" and "has API key" are about a secret, and do not ask for it. */
const ABOUT =
  /^(has|have|use|is|forgot|reset|remember|show|save|store|rotate|revoke|generate|require|name of|which)( |$)/;

export function namesSecret(name: unknown): boolean {
  if (typeof name !== 'string') return false;
  const words = name
    .slice(0, 200)
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/[^a-z\d]+/g, ' ')
    .trim();
  return SECRET.test(words) && !ABOUT.test(words);
}

/** Whether a sentence tells the reader to type a secret. */
export function asksForSecret(sentence: unknown): boolean {
  const asked =
    typeof sentence === 'string' &&
    /^(?:please )?(?:(?:enter|paste|provide|type) )?your ([\w -]{1,40}?)(?: (?:to|for|here|below|from)\b|[.:,(]|$)/i.exec(
      sentence,
    );
  return asked ? namesSecret(asked[1]) : false;
}

/** The forms of credentials that cannot be taken for anything else. */
export const CREDENTIAL =
  /\b(?:sk-[\w-]{32}|sk_live_\w{16}|gh[pousr]_\w{30}|xox[bp]-\d{8}|AKIA[A-Z\d]{16}|eyJ[\w-]{10,200}\.eyJ|Bearer [\w.~+/-]{24})|-----BEGIN [A-Z ]{0,20}PRIVATE KEY/;
