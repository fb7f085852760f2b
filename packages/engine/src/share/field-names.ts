// Judges a payload's fields, where `key`, `signature` and `page_token` are data and a name alone proves little.
import { rememberedByName } from '../recording/by-name.ts';
import { isSecretName } from '../recording/secret-names.ts';

/** A `password` may be any text, a `credential` is one word, and a `token` must also look random. */
export type NameKind = 'password' | 'pin' | 'credential' | 'token';

const PASSWORD = /(pass ?(word|wd|phrase)|(^| )(pwd|(db|smtp|user|admin) pass|(seed|recovery) phrase|mnemonic))$/;
const PIN = /(^| )(pin( code)?|pass ?code|t?otp( code)?|cvv|cvc|(card|cc) number|(security|verification|mfa) code)$/;
const CREDENTIAL =
  /(secret|(api|access|secret|private|signing|encryption|license|master|account) ?key|(access|auth|api|bearer|refresh|session|oauth|id|bot|private) ?token)( value)?$/;
const TOKEN = /(token|credentials?|authorization|auth|bearer|cookies?|jwt|secrets|tokens|api keys)$/;
const DATA =
  /(page|paging|pagination|next|prev|previous|continuation|cursor|progress|sync|resume|change|delta|start|forward|backward|idempotency|request|cancellation|scroll) ?token$|^(has|is|use|show|forgot|reset|require|requires)( |$)/;

const LONGEST = 80;
const REMEMBERED = 10_000;

function judge(name: string): NameKind | undefined {
  const words = name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/[^a-z]+/g, ' ')
    .replace(/ (confirm|confirmation)\b/, '')
    .trim();
  if (DATA.test(words) || name === 'PWD') return undefined;
  if (PASSWORD.test(words)) return 'password';
  if (PIN.test(words)) return 'pin';
  if (CREDENTIAL.test(words)) return 'credential';
  // STRIPE_KEY is a variable's name, and sortKey a field's.
  const variable = /^[A-Z\d]+(_[A-Z\d]+)+$/.test(name);
  return (variable || TOKEN.test(words)) && isSecretName(name) ? 'token' : undefined;
}

const remembered = rememberedByName(REMEMBERED, judge);

export const nameKind = (name: string): NameKind | undefined => (name.length > LONGEST ? undefined : remembered(name));

/** The kind of secret that a form's title, description or message asks for. */
export function askedKind(sentence: string): NameKind | undefined {
  const words = sentence.slice(0, 300).split(/[^A-Za-z]+/);
  return words.map((word, index) => nameKind(`${words[index - 1] ?? ''} ${word}`)).find(Boolean);
}

const STAND_IN =
  /\[masked|^(.)\1*$|^(<.*>|\$\{.*\}|\{\{.*\}\}|%\w+%|\$[A-Z_]+|\[\w+\])$|^your[ _-]|\*{3}|x{6}|\.{3}$|…|^(string|null|none|true|false|undefined|required|optional|redacted|hidden|pass(word)?|secret|example|placeholder)$/i;

/** Whether a value could be the secret that its name promises, and not a label, a type or a placeholder. */
export function fitsName(kind: NameKind, value: string): boolean {
  if (kind === 'pin') return /^\d[\d -]{2,22}$/.test(value);
  if (value.length < 4 || value.length > 16_384 || STAND_IN.test(value)) return false;
  if (kind === 'password') return value.length <= 256 && !/ .*password|password.* /i.test(value);
  if (value.length < 8 || /\s|^(https?:|~?\/[\w.-]+\/)/.test(value)) return false;
  return (
    kind === 'credential' || (value.length >= 12 && /\d/.test(value) && /[A-Za-z]/.test(value)) || value.length >= 24
  );
}
