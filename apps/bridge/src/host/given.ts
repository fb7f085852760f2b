// What of a server's reply goes into a model's context. Only named fields are taken, so `_meta` and its like never do.
import {
  APP_OFFERS,
  asArray,
  asObject,
  asString,
  asStrings,
  compactJson,
  countOf,
  type Errand,
  formatBytes,
  formatCount,
  type Given,
  type GivenPart,
  type JsonObject,
  parseJson,
  startOf,
  textAt,
  URL_ELICITATION_REQUIRED,
} from '@wirebench/wire';

export const GIVEN_LIMITS = { characters: 50_000, mediaBytes: 3_000_000, parts: 200 };

const MEDIA = /^(image\/|audio\/|application\/pdf$)/i;
const TEXT = /^text\/|[/+](json|xml|yaml)\b/i;

export const givenText = (text: string, isError: boolean, notes: string[] = []): Given => ({
  parts: [{ type: 'text', text }],
  isError,
  notes,
});

/** Collects the parts of one reply, within the limits. */
class Parts {
  private readonly parts: GivenPart[] = [];
  private readonly notes = new Set<string>();
  private readonly used = { characters: 0, mediaBytes: 0 };
  private readonly left = { characters: 0, blocks: 0, forPerson: 0 };

  constructor(private readonly hide: (text: string) => string) {}

  note(text: string): void {
    this.notes.add(text);
  }

  /** Secrets are hidden before the text is cut, since half of one would not be found. */
  text(raw: string, byModel?: true): void {
    const text = this.hide(raw);
    const room = this.parts.length < GIVEN_LIMITS.parts ? GIVEN_LIMITS.characters - this.used.characters : 0;
    const kept = text.length > room ? startOf(text, room) : text;
    this.used.characters = Math.min(GIVEN_LIMITS.characters, this.used.characters + text.length);
    this.left.characters += text.length - kept.length;
    if (kept !== '') this.parts.push({ type: 'text', text: kept, byModel });
  }

  block(value: unknown, byModel?: true): void {
    const block = asObject(value);
    const { audience } = asObject(block.annotations);
    if (Array.isArray(audience) && audience.length > 0 && !audience.includes('assistant')) this.left.forPerson++;
    else if (block.type === 'text') this.text(asString(block.text) ?? '', byModel);
    else if (block.type === 'image' || block.type === 'audio') this.bytes(block.mimeType, block.data);
    else if (block.type === 'resource') this.resource(asObject(block.resource), byModel);
    else if (block.type === 'resource_link') {
      const about = asStrings([block.name, block.description]).join(': ');
      this.text(`A link to the resource ${asString(block.uri)}${about && ` (${about})`}`, byModel);
    } else this.note('A block of a type that MCP does not define is left out.');
  }

  resource({ uri, mimeType, text, blob }: JsonObject, byModel?: true): void {
    const readable = typeof blob === 'string' && TEXT.test(asString(mimeType) ?? '');
    const content = readable ? Buffer.from(blob, 'base64').toString() : asString(text);
    this.text(
      `The resource ${asString(uri) ?? 'without a URI'}:${content === undefined ? '' : `\n${content}`}`,
      byModel,
    );
    if (content === undefined) this.bytes(mimeType, blob);
  }

  private bytes(type: unknown, data: unknown): void {
    const [mimeType, base64] = [
      this.hide(asString(type) ?? 'application/octet-stream').slice(0, 100),
      asString(data) ?? '',
    ];
    const size = Buffer.byteLength(base64, 'base64');
    if (!MEDIA.test(mimeType) || size === 0) {
      this.text(`[${formatBytes(size)} of ${mimeType}, which cannot be shown]`);
      this.note('Bytes that are not text, an image, audio or a PDF are only described.');
    } else if (this.used.mediaBytes + size > GIVEN_LIMITS.mediaBytes || this.parts.length >= GIVEN_LIMITS.parts)
      this.left.blocks++;
    else {
      this.used.mediaBytes += size;
      this.parts.push({ type: 'media', mimeType, base64 });
    }
  }

  given(isError: boolean): Given {
    const { characters, blocks, forPerson } = this.left;
    const tell = (text: string) => this.parts.push({ type: 'text', text: `[${text}]` });
    if (characters > 0) {
      tell(`The host cut this short, by ${countOf(characters, 'character')}.`);
      this.note(
        `Cut short: a model is given ${formatCount(GIVEN_LIMITS.characters)} characters of one result at most.`,
      );
    }
    if (blocks > 0) {
      tell(`The host left out ${countOf(blocks, 'media block')}.`);
      this.note(`A model is given ${formatBytes(GIVEN_LIMITS.mediaBytes)} of one result’s media at most.`);
    }
    if (forPerson > 0) this.note(`Left out, since the audience is the user alone: ${countOf(forPerson, 'block')}.`);
    if (this.parts.length === 0)
      tell(forPerson > 0 ? 'The result was shown to the person only.' : 'The result is empty.');
    return { parts: this.parts, isError, notes: [...this.notes] };
  }
}

/** `reply` is the frame that ended the call. `hide` is applied to every text that is taken from it. */
export function givenOf(kind: Errand['kind'], reply: string, hide: (text: string) => string): Given {
  const frame = asObject(parseJson(reply));
  const result = asObject(frame.result);
  const parts = new Parts(hide);
  if (frame.error !== undefined && frame.result === undefined) {
    const { code, message, data } = asObject(frame.error);
    // That error's message may spell out the link.
    const why = code === URL_ELICITATION_REQUIRED ? 'the person must first visit a page.' : asString(message);
    parts.text(`The server refused with error ${Number(code)}: ${why ?? 'it gave no message'}`);
    if (data !== undefined) parts.note('The error’s data is left out.');
    return parts.given(true);
  }
  if (kind === 'resource') for (const each of asArray(result.contents)) parts.resource(asObject(each));
  else if (kind === 'prompt')
    for (const { role, content } of asArray(result.messages).map(asObject))
      for (const block of [content].flat()) parts.block(block, role === 'assistant' || undefined);
  else {
    const blocks = asArray(result.content);
    for (const block of blocks) parts.block(block);
    const structured =
      result.structuredContent === undefined ? undefined : textAt(reply, ['result', 'structuredContent']);
    if (structured && blocks.length === 0) parts.text(compactJson(structured));
    else if (structured) parts.note('structuredContent is left out, since there is content.');
  }
  return parts.given(kind === 'call' && result.isError === true);
}

/** `offer` is an app's request. A message stands as the person's own words, and a context says where it is from. */
export function givenByApp(offer: string, server: string, hide: (text: string) => string): Given {
  const { method, params } = asObject(parseJson(offer));
  const parts = new Parts(hide);
  if (method === APP_OFFERS.context) parts.text(`Context from an app of ${server}:`);
  for (const block of [asObject(params).content ?? []].flat()) parts.block(block);
  const structured = textAt(offer, ['params', 'structuredContent']);
  if (structured) parts.text(compactJson(structured));
  return parts.given(false);
}
