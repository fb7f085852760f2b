// Finds where a target holds secrets: in its variables, arguments, headers and URL.
import { unescape } from 'node:querystring';
import { asString, type Header, parseJson, type Target } from '@wirebench/wire';
import { isSecretName } from './secret-names.ts';

/** Hears of a secret, and gives the text that takes its place. */
export type Hide = (name: string, value: string) => string;

const KEY_FILE = /^(~|\.{0,2})\/.*\.(json|pem|key|p12|txt)$/;
// `NAME=`, `Name: `, `"name":` or `--flag `, anywhere in a longer text.
const INNER_NAME = /(?<![\w.?&-])(?:(--[\w-]+) +(?!-)|([\w.-]+)(?:=|: +|["'] *: *))/g;
const INNER_VALUE = /"((?:[^"\\]|\\.)*)"|'([^']*)'|((?:Bearer +|Basic +)?[^\s;&"'[{]+)/y;

export const schemeOf = (value: string): string => /^(Bearer|Basic|DPoP|Token) +/i.exec(value)?.[0] ?? '';

/** Hides the passwords and secret-named query parameters of the URLs in a text. */
export function hideInUrls(text: string, hide: Hide): string {
  const encoded: Hide = (name, value) => {
    hide(name, unescape(value));
    hide(name, unescape(value.replaceAll('+', ' ')));
    return hide(name, value);
  };
  return text
    .replace(/(?<=:\/\/)([^/:@\s]*:)([^/\s]+)(?=@)|(?<=:\/\/)[\w-]{20,}(?=@)/g, (all, user?: string, value?: string) =>
      value === undefined ? encoded('user', all) : user + encoded('password', value),
    )
    .replace(/(?<=[?&])([\w.%-]+)=([^&#\s"']+)/g, (all, name: string, value: string) =>
      name === 'code' || isSecretName(name) ? `${name}=${encoded(name, value)}` : all,
    );
}

function credential(name: string, value: string, hide: Hide): string {
  if (KEY_FILE.test(value)) return value;
  const scheme = schemeOf(value);
  const rest = value.slice(scheme.length);
  // A server may repeat a part of a credential by itself.
  if (/cookie/i.test(name)) for (const [, cookie = ''] of rest.matchAll(/="?([^;"]+)/g)) hide(name, cookie);
  if (/^basic/i.test(scheme)) hide(name, Buffer.from(rest, 'base64').toString().replace(/^.*?:/, ''));
  inside(rest, hide);
  return scheme + hide(name, rest);
}

/** Hides the secrets within one value, such as a shell script, a connection string or JSON settings. */
function inside(text: string, hide: Hide): string {
  let [out, done] = ['', 0];
  for (const { 0: lead, 1: flag, 2: key, index } of text.matchAll(INNER_NAME)) {
    const name = flag ?? key ?? '';
    if (index < done || !isSecretName(name)) continue;
    INNER_VALUE.lastIndex = index + lead.length;
    const [all, double, single, bare] = INNER_VALUE.exec(text) ?? [];
    const value = double ?? single ?? bare;
    if (!all || !value || (bare && /["']/.test(lead))) continue;
    if (double) credential(name, asString(parseJson(all)) ?? double, hide);
    const start = index + lead.length + (bare ? 0 : 1);
    out += hideInUrls(text.slice(done, start), hide) + credential(name, value, hide);
    done = start + value.length;
  }
  return out + hideInUrls(text.slice(done), hide);
}

const setting = (name: string, value: string, hide: Hide) =>
  isSecretName(name) ? credential(name, value, hide) : inside(value, hide);

/** An argument such as `--token=x`, `API_KEY=x`, `--env=API_KEY=x` or `Authorization: x`. */
function assignment(arg: string, hide: Hide): string {
  const [, name, joint, value] = /^([\w.-]+)(=|:(?!\/\/) *)(.+)$/s.exec(arg) ?? [];
  const hidden = inside(arg, hide);
  if (name === undefined || value === undefined) return hidden;
  if (isSecretName(name)) return name + joint + credential(name, value, hide);
  return name.startsWith('-') ? name + joint + assignment(value, hide) : hidden;
}

function argument(arg: string, before: string, hide: Hide): string {
  if (/^(-l?c|\/c)$/.test(before)) return inside(arg, hide);
  const isValue = /^--?[\w-]+$/.test(before) && !/^(--|-\w$)/.test(arg);
  return isValue && isSecretName(before) ? credential(before, arg, hide) : assignment(arg, hide);
}

/** The target with each secret replaced through `hide`, and each of its texts then passed through `finish`. */
export function hideInTarget(target: Target, hide: Hide, finish: (text: string) => string): Target {
  const pair = ([name, value]: Header): Header => [name, finish(setting(name, value, hide))];
  if (target.transport === 'http')
    return { ...target, url: finish(hideInUrls(target.url, hide)), headers: target.headers.map(pair) };
  return {
    ...target,
    // `-- API_KEY=x node server.js` makes an assignment the command.
    command: finish(inside(target.command, hide)),
    args: target.args.map((arg, index) => finish(argument(arg, target.args[index - 1] ?? '', hide))),
    env: Object.fromEntries(Object.entries(target.env).map(pair)),
    cwd: target.cwd && finish(target.cwd),
  };
}
