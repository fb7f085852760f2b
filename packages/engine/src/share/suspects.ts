// Finds what looks like a secret in a text: by its shape, or by its name and a plausible value.
import { unescape } from 'node:querystring';
import { asString, isJson, parseJson, stringEnd } from '@wirebench/wire';
import { spellings } from '../recording/occurrences.ts';
import { hideInUrls, schemeOf } from '../recording/target-secrets.ts';
import { fitsName, type NameKind, nameKind } from './field-names.ts';
import { findShapes } from './token-shapes.ts';

export type Report = (label: string, value: string) => void;

const DEEPEST = 8;
const BASE64 = /^(data:[\w/+.;=-]+,)?[A-Za-z\d+/=]*$/;
// `NAME=`, `Name: `, `'name': ` or `--flag `.
const NAME = /(?<![\w.-])(?:--([\w-]{2,60}) +(?!-)|([\w.-]{2,60})["']?[ \t]{0,3}(?::|=>?)[ \t]{0,3})/g;
const VALUE = /"([^"\n]{1,4096})"|'([^'\n]{1,4096})'|["']?((?:Bearer +|Basic +)?[^\s"',;&<>]{1,4096})/y;
// What follows a name in source code or a template is seldom a value.
const CODE = /^[\w$.]+[([]|^[A-Za-z_]+(\.[A-Za-z_]+)+$|^[[{(]/;

function reportNamed(name: string, kind: NameKind, value: string, report: Report): void {
  const bare = value.slice(schemeOf(value).length);
  if (fitsName(kind, bare)) report(name, bare);
}

function findInProse(text: string, report: Report): void {
  findShapes(text, report);
  if (!/[:=]|--/.test(text)) return;
  // Only passwords: query parameters are judged below, by the names that payloads use.
  if (text.includes('://'))
    hideInUrls(text, (name, value) => {
      // The usual encoding is among the spellings of the decoded value, which is heard of too.
      const spelled = unescape(value) !== value && spellings(unescape(value)).includes(value);
      if (/^(password|user)$/.test(name) && !spelled && fitsName('password', value)) report('url-password', value);
      return value;
    });
  let done = 0;
  for (const { 0: lead, 1: flag, 2: key, index } of text.matchAll(NAME)) {
    const name = flag ?? key ?? '';
    const kind = nameKind(name) ?? (/[?&]/.test(text.charAt(index - 1)) ? queryKind(name) : undefined);
    if (!kind || index < done) continue;
    VALUE.lastIndex = index + lead.length;
    const [, double, single, bare] = VALUE.exec(text) ?? [];
    if (bare === undefined) reportNamed(name, kind, double ?? single ?? '', report);
    // "Password: required" is a sentence, and "PASSWORD=required" is a setting.
    else if (!CODE.test(bare) && (/\S=$/.test(lead) || /[\d_@#$%^*+/-]/.test(bare))) {
      reportNamed(name, kind, bare.replace(/[.)\]}]{1,3}$/, ''), report);
      done = VALUE.lastIndex;
    }
  }
}

/** In a URL these sign a request, though in a payload they are data. */
const queryKind = (name: string): NameKind | undefined =>
  /^(key|sig|(x-\w+-)?signature)$/i.test(name) ? 'token' : undefined;

/** Reads token by token, so that duplicate keys, long numbers and JSON that was cut short are all seen. */
function findInJson(json: string, report: Report, depth: number): void {
  const tokens = /["}\]]|-?\d[\d.eE+-]*/g;
  let [key, named] = ['', ''];
  for (let token = tokens.exec(json); token; token = tokens.exec(json)) {
    let [value] = token;
    if (value === '}' || value === ']') {
      key = named = '';
      continue;
    }
    if (value === '"') {
      tokens.lastIndex = stringEnd(json, token.index);
      const raw = json.slice(token.index, tokens.lastIndex);
      value = (raw.includes('\\') ? asString(parseJson(raw)) : undefined) ?? raw.slice(1, -1);
      if (/^\s*:/.test(json.slice(tokens.lastIndex, tokens.lastIndex + 4))) {
        key = value;
        findShapes(key, report);
        continue;
      }
      findSuspects(value, report, depth + 1);
    }
    // A list of settings: {"name":"DB_PASSWORD","value":"…"}.
    if (/^(name|key)$/i.test(key)) named = value;
    const name = /^value$/i.test(key) ? named : key;
    const kind = nameKind(name);
    if (kind) reportNamed(name, kind, value, report);
  }
}

export function findSuspects(text: string, report: Report, depth = 0): void {
  // Any shape turns up by chance in enough base64.
  if (text.length < 8 || (text.length > 256 && BASE64.test(text))) return;
  const json = depth < DEEPEST && /^\s*(\{\s*"|\[\s*["[{])/.test(text);
  if (json) findInJson(text, report, depth);
  if (!json || !isJson(text)) findInProse(text, report);
}
