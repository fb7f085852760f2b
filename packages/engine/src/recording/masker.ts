import { unescape } from 'node:querystring';
import { type EventBody, type Header, type Payload, parseJson, stringEnd, type Target } from '@wirebench/wire';
import { isSecretName } from './secret-names.ts';

const SHORTEST = 8;
const SETTING = /^(disabled|required|optional)$/i;
const inJson = (text: string) => JSON.stringify(text).slice(1, -1);
const asciiOnly = (text: string) =>
  text.replace(/[\u0080-\uffff]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
const label = (name: string) => name.replace(/^-+/, '').replace(/[^\w.-]/g, '_');

/** A value as servers write it back: plain, in JSON (also as Python, PHP and Go escape it), in JSON in JSON, and in a URL. */
function spellings(value: string): string[] {
  const json = inJson(value);
  const go = json.replace(/[<>&]/g, (char) => `\\u00${char.charCodeAt(0).toString(16)}`);
  const lines = value.split(/\r?\n/).filter((line) => line.length >= 2 * SHORTEST);
  return [
    json,
    value,
    asciiOnly(json),
    json.replaceAll('/', '\\/'),
    go,
    inJson(json),
    encodeURIComponent(value),
    ...lines,
  ];
}

/** Hides a target's secrets in everything that is recorded, and puts them back in what is sent again. */
export class Masker {
  readonly target: Target;
  private readonly masks = new Map<string, string>();
  private readonly values = new Map<string, string>();
  private pattern?: RegExp;
  private numeric = false;

  constructor(target: Target) {
    this.target = this.learn(target);
  }

  /** Notes a target's secrets, and gives the target without them. */
  learn(target: Target): Target {
    if (target.transport === 'http') {
      const headers = target.headers.map(([name, value]): Header => [name, this.named(name, value)]);
      return {
        ...target,
        url: this.text(this.urls(target.url)),
        headers: headers.map(([name, value]) => [name, this.text(value)]),
      };
    }
    const env = Object.entries(target.env).map(([name, value]): Header => [name, this.named(name, value)]);
    const args = target.args.map((arg, index) => {
      const flag = target.args[index - 1] ?? '';
      if (/^--?[\w-]+$/.test(flag) && isSecretName(flag) && !arg.startsWith('--')) return this.hide(flag, arg);
      return this.assignment(arg);
    });
    return {
      ...target,
      args: args.map((arg) => this.text(arg)),
      env: Object.fromEntries(env.map(([name, value]) => [name, this.text(value)])),
    };
  }

  text(text: string): string {
    if (!this.pattern || text.search(this.pattern) < 0) return text;
    const source = this.numeric && parseJson(text) !== undefined ? this.quoteNumbers(text, this.pattern) : text;
    return source.replace(this.pattern, (value) => this.masks.get(value) ?? value);
  }

  restore(text: string): string {
    let restored = text;
    if (text.includes('[masked '))
      for (const [mask, value] of this.values) restored = restored.replaceAll(mask, () => value);
    return restored;
  }

  /** The event as it may be stored; the same object if there was nothing to hide. */
  event(body: EventBody): EventBody {
    if (body.type === 'frame' || body.type === 'noise' || body.type === 'stderr') {
      const text = this.payload(body);
      return text === body.text ? body : { ...body, text };
    }
    const masked = this.fields(body);
    return JSON.stringify(masked) === JSON.stringify(body) ? body : masked;
  }

  private fields(body: EventBody): EventBody {
    if (body.type === 'http-request')
      return { ...body, url: this.text(this.urls(body.url)), headers: this.headers(body.headers) };
    if (body.type === 'http-response')
      return { ...body, statusText: this.text(body.statusText), headers: this.headers(body.headers) };
    if (body.type === 'http-end') return { ...body, error: body.error && this.text(body.error) };
    if (body.type === 'failure')
      return { ...body, message: this.text(body.message), stderr: body.stderr && this.text(body.stderr) };
    if (body.type === 'note') return { ...body, text: this.text(body.text) };
    if (body.type === 'spawn' && this.target.transport === 'stdio')
      return { ...body, command: [this.target.command, ...this.target.args] };
    return body;
  }

  private payload({ text, encoding }: Payload): string {
    if (!encoding) return this.text(text);
    let bytes = Buffer.from(text, 'base64').toString('latin1');
    for (const [value, mask] of this.masks) bytes = bytes.replaceAll(Buffer.from(value).toString('latin1'), mask);
    return Buffer.from(bytes, 'latin1').toString('base64');
  }

  private headers(headers: Header[]): Header[] {
    return headers.map(([name, value]) => {
      const encoded = /^=\?base64\?(.*)\?=$/.exec(value)?.[1];
      const hidden = encoded !== undefined && this.payload({ text: encoded, encoding: 'base64' }) !== encoded;
      // Mcp-Param headers mirror payload fields, which are not masked by name.
      const secret = isSecretName(name) && !/^(mcp-param|access-control)-/i.test(name);
      return [name, secret || hidden ? `${schemeOf(value)}[masked]` : this.text(value)];
    });
  }

  private named(name: string, value: string): string {
    if (!isSecretName(name)) return this.urls(value);
    if (/cookie/i.test(name)) for (const [, cookie = ''] of value.matchAll(/=([^;]+)/g)) this.hide(name, cookie);
    const scheme = schemeOf(value);
    return scheme + this.hide(name, value.slice(scheme.length));
  }

  /** An argument such as `--token=x`, `API_KEY=x`, `--env=API_KEY=x` or `Authorization: x`. */
  private assignment(arg: string): string {
    const [, name, joint, value] = /^([\w.-]+)(=|:(?!\/\/) *)(.+)$/s.exec(arg) ?? [];
    if (name === undefined || value === undefined) return this.urls(arg);
    return name + joint + (isSecretName(name) ? this.named(name, value) : this.assignment(value));
  }

  private urls(text: string): string {
    if (!text.includes('://')) return text;
    const hide = (name: string, value: string) => (this.hide(name, unescape(value)), this.hide(name, value));
    return text
      .replace(
        /(:\/\/[^/:@\s]*:)([^/\s]+)(?=@)/g,
        (_, before: string, value: string) => before + hide('password', value),
      )
      .replace(/([?&])([^=&#\s]+)=([^&#\s]+)/g, (all, joint: string, name: string, value: string) =>
        isSecretName(name) ? `${joint}${name}=${hide(name, value)}` : all,
      );
  }

  /** Gives the value's mask. A short value would match ordinary text, so it is hidden only where it stands. */
  private hide(name: string, value: string): string {
    if (value.length < SHORTEST || SETTING.test(value)) return value && '[masked]';
    for (const spelling of spellings(value)) {
      if (!this.masks.has(spelling))
        this.masks.set(
          spelling,
          this.newMask(spelling, (suffix) => `[masked ${label(name)}${suffix}]`),
        );
    }
    const longestFirst = [...this.masks.keys()].toSorted((a, b) => b.length - a.length);
    this.pattern = new RegExp(longestFirst.map((each) => each.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|'), 'g');
    this.numeric ||= /^[\d.-]+$/.test(value);
    return this.masks.get(value) ?? '[masked]';
  }

  private newMask(value: string, make: (suffix: string) => string): string {
    let mask = make('');
    for (let n = 2; (this.values.get(mask) ?? value) !== value; n++) mask = make(` ${n}`);
    this.values.set(mask, value);
    return mask;
  }

  /** A mask in place of a number's digits would break the JSON, so the whole number becomes a string. */
  private quoteNumbers(json: string, secrets: RegExp): string {
    const tokens = /"|-?\d[\d.eE+-]*/g;
    let [out, done] = ['', 0];
    for (let match = tokens.exec(json); match; match = tokens.exec(json)) {
      if (match[0] === '"') tokens.lastIndex = stringEnd(json, match.index);
      else if (match[0].search(secrets) >= 0) {
        out += json.slice(done, match.index) + this.newMask(match[0], (suffix) => `"[masked number${suffix}]"`);
        done = tokens.lastIndex;
      }
    }
    return out + json.slice(done);
  }
}

const schemeOf = (value: string) => /^(Bearer|Basic|DPoP|Token) +/i.exec(value)?.[0] ?? '';
