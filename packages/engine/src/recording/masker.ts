import {
  type EventBody,
  type Header,
  hasMask,
  MASK_PATTERN,
  maskOf,
  NUMBER_LABEL,
  type Payload,
  type PlacedSecret,
  copyOf,
  isJson,
  readableText,
  SHORTEST_SECRET,
  type Target,
} from '@wirebench/wire';
import { hideInOAuthBody } from './oauth-fields.ts';
import { findAll, fitToJson, type Occurrence, type Secret, spellings } from './occurrences.ts';
import { isSecretHeader } from './secret-names.ts';
import { type Hide, hideInTarget, hideInUrls, schemeOf } from './target-secrets.ts';

/** A DPoP proof is new with every request, so only the latest credentials of one name are looked for. */
const CREDENTIALS_KEPT = 64;
const SETTING = /^(disabled|required|optional)$/i;
/** A number's mask is replaced together with its quotes. */
const MASK = new RegExp(String.raw`"(?=\[masked ${NUMBER_LABEL}[ \]])${MASK_PATTERN}"|${MASK_PATTERN}`, 'g');

/** Hides a target's secrets in everything that is recorded, and puts them back in what is sent again. */
export class Masker {
  readonly target: Target;
  /** Each spelling of each secret, with the name that it was given under. */
  private readonly secrets = new Map<string, Secret>();
  private readonly credentials = new Map<string, Set<string>>();
  /** Each mask stands for one exact text, so that `restore` gives back the same bytes. */
  private readonly masks = new Map<string, string>();
  private readonly originals = new Map<string, string>();
  private readonly uses = new Map<string, number>();

  /** Each text of the target that holds a short secret under an ordinary name, and that text without it. */
  private readonly places = new Map<string, string>();

  /** `inherited` are variables that the server gets besides the target's. Their secrets may be in its arguments too. */
  constructor(target: Target, secrets: PlacedSecret[] = [], inherited: Record<string, string> = {}) {
    for (const { name, value, within } of secrets) {
      this.note(name, value);
      if (!this.secrets.has(value)) this.places.set(within, this.placed(within).replaceAll(value, '[masked]'));
    }
    const around: Target = { transport: 'stdio', command: '', args: [], env: inherited };
    for (const each of [target, around]) hideInTarget(each, this.note, (text) => text);
    this.target = this.learn(target);
  }

  /** Notes a target's secrets, and gives the target without them. */
  learn(target: Target): Target {
    hideInTarget(target, this.note, (text) => text);
    const placed = hideInTarget(target, (_, value) => value, this.placed);
    return hideInTarget(placed, this.inPlace, (text) => this.text(text));
  }

  /** Notes a secret that the target does not give away by its name. Like the target's, it is restored. */
  secret(name: string, value: string): void {
    this.note(name, value);
  }

  /** Notes a token, code or other secret of a sign-in. `restore` never puts it back, so no frame can carry it off. */
  credential(name: string, value: string): void {
    if (value.length < SHORTEST_SECRET) return;
    const kept = this.credentials.get(name) ?? new Set();
    this.credentials.set(name, kept.add(value));
    for (const spelling of spellings(value))
      if (!this.secrets.has(spelling)) this.secrets.set(spelling, { name, sealed: true });
    const [oldest = ''] = kept;
    if (kept.size <= CREDENTIALS_KEPT) return;
    kept.delete(oldest);
    for (const spelling of spellings(oldest)) if (this.secrets.get(spelling)?.sealed) this.secrets.delete(spelling);
  }

  /** Notes each secret that a search finds as a `credential`, and leaves it in its place. */
  readonly noteCredential: Hide = (name, value) => {
    this.credential(name, value);
    return value;
  };

  /** JSON stays JSON, and a text that is already masked stays as it is. */
  text(text: string): string {
    return this.replace(text, this.secrets, (piece) => piece);
  }

  /** Hides only the secrets of a sign-in, for output that is otherwise as it was received. */
  withoutCredentials(text: string): string {
    const sealed = [...this.secrets].filter(([, secret]) => secret.sealed);
    return sealed.length === 0 ? text : this.replace(text, sealed, (piece) => piece);
  }

  restore(text: string): string {
    return text.replace(MASK, (mask) => this.originals.get(mask) ?? mask);
  }

  /** The event as it may be stored; the same object if there was nothing to hide. */
  event(body: EventBody): EventBody {
    if ('text' in body && body.type !== 'note') {
      const inPlace = body.type === 'http-body' && !body.encoding;
      const text = inPlace ? this.text(hideInOAuthBody(body.text, this.inPlace)) : this.restorable(body);
      return text === body.text ? body : { ...body, text };
    }
    const masked = this.fields(body);
    return JSON.stringify(masked) === JSON.stringify(body) ? body : masked;
  }

  private fields(body: EventBody): EventBody {
    if (body.type === 'http-request') return { ...body, url: this.url(body.url), headers: this.headers(body.headers) };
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

  /**
   * What only looks like a mask would be restored with the real ones, to a secret that was never there. So it is
   * masked too; and an app's or a model's always is, since the person may send its call again.
   */
  private restorable(body: EventBody & Payload): string {
    const masked = this.payload(body);
    const foreign =
      body.type === 'app' ? body.by === 'app' : body.type === 'frame' && Boolean(body.forApp ?? body.forHost);
    return (foreign || masked !== body.text) && hasMask(readableText(body)) ? this.payload(body, true) : masked;
  }

  private payload({ text, encoding }: Payload, lookalikes = false): string {
    if (!encoding) return this.replace(text, this.secrets, (piece) => piece, lookalikes);
    // One character per byte keeps the bytes that are not UTF-8 as they were.
    const bytes = this.replace(
      Buffer.from(text, 'base64').toString('latin1'),
      [...this.secrets].map(([spelling, secret]) => [Buffer.from(spelling).toString('latin1'), secret]),
      (piece) => Buffer.from(piece, 'latin1').toString(),
      lookalikes,
    );
    return Buffer.from(bytes, 'latin1').toString('base64');
  }

  /** As `text`, and hides a short secret too where it is in its own place in a URL. */
  url(url: string): string {
    return this.text(hideInUrls(this.placed(url), this.inPlace));
  }

  private headers(headers: Header[]): Header[] {
    return headers.map(([name, value]) => {
      const encoded = /^=\?base64\?(.*)\?=$/.exec(value)?.[1];
      const hidden = encoded !== undefined && this.payload({ text: encoded, encoding: 'base64' }) !== encoded;
      const secret = /^dpop$/i.test(name) || isSecretHeader(name);
      if (secret || hidden) return [name, `${schemeOf(value)}[masked]`];
      return [name, /^location$/i.test(name) ? this.url(value) : this.text(this.placed(value))];
    });
  }

  /** A short value would match ordinary text, so it is not looked for outside its own place. */
  private readonly note: Hide = (name, value) => {
    for (const each of [value, value.trim()]) {
      if (each.length < SHORTEST_SECRET || SETTING.test(each)) continue;
      for (const spelling of spellings(each)) if (!this.secrets.has(spelling)) this.secrets.set(spelling, { name });
    }
    return value;
  };

  private readonly placed = (text: string): string => this.places.get(text) ?? text;

  /** A known secret is left for `text`, which names it. */
  private readonly inPlace: Hide = (_, value) => (value === '' || this.secrets.has(value) ? value : '[masked]');

  private replace(
    text: string,
    secrets: Iterable<[string, Secret]>,
    decode: (piece: string) => string,
    lookalikes = false,
  ): string {
    if (this.secrets.size === 0) return text;
    // No variable, argument or header can hold a NUL, so no secret is found in a mask that is blanked with them.
    const unmasked = hasMask(text)
      ? text.replace(MASK, (mask) => (this.originals.has(mask) ? '\0'.repeat(mask.length) : mask))
      : text;
    const found = findAll(unmasked, secrets, lookalikes ? this.lookalikesIn(text) : []);
    if (found.length === 0) return text;
    let [out, done] = ['', 0];
    const json = /^\s*[{["]/.test(text) && isJson(text);
    for (const { start, end, name, number, sealed } of json ? fitToJson(text, found) : found) {
      if (end <= done) continue;
      // Where secrets overlap, the rest of the later one gets a mask of its own.
      const from = Math.max(start, done);
      out += text.slice(done, from) + this.maskFor(decode(text.slice(from, end)), number ? undefined : name, sealed);
      done = end;
    }
    return out + text.slice(done);
  }

  /** The mask of a sign-in's secret restores to itself, and so may stay. */
  private lookalikesIn(text: string): Occurrence[] {
    return [...text.matchAll(new RegExp(MASK_PATTERN, 'g'))]
      .filter(([mask]) => this.originals.get(mask) !== mask)
      .map(({ 0: mask, index }) => ({ start: index, end: index + mask.length, name: 'lookalike' }));
  }

  /** Without a name, the mask is for a JSON number, and brings the quotes that keep the JSON valid. */
  private maskFor(piece: string, name: string | undefined, sealed = false): string {
    const key = `${name === undefined} ${sealed} ${piece}`;
    const known = this.masks.get(key);
    if (known) return known;
    const label = name === undefined ? NUMBER_LABEL : this.labelFor(name);
    const use = (this.uses.get(label) ?? 0) + 1;
    const bare = maskOf(label, use);
    const mask = name === undefined ? `"${bare}"` : bare;
    this.uses.set(label, use);
    // Copies: a slice would keep its whole payload in memory.
    this.masks.set(copyOf(key), mask);
    this.originals.set(mask, sealed ? mask : copyOf(piece));
    return mask;
  }

  /** A password that is "password" must not be spelled out by its own mask. */
  private labelFor(name: string): string {
    const label = name.replace(/^-+/, '').replace(/[^\w.-]/g, '_');
    return findAll(maskOf(label), this.secrets).length > 0 ? 'value' : label;
  }
}
