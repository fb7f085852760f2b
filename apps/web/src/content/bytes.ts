/** How many bytes the text stands for, or undefined if it is not base64. */
export function byteLength(base64: string): number | undefined {
  try {
    return atob(base64).length;
  } catch {
    return undefined;
  }
}

const SIGNATURES = [
  ['image/png', /^\x89PNG\r\n/],
  ['image/jpeg', /^\xff\xd8\xff/],
  ['image/gif', /^GIF8[79]a/],
  ['image/webp', /^RIFF.{4}WEBP/s],
  ['image/avif', /^.{4}ftypavi[fs]/s],
  ['image/bmp', /^BM.{4}\0{4}/s],
  ['image/svg+xml', /^(\xef\xbb\xbf)?(\s|<\?[^>]*>|<!--((?!-->)[^])*-->|<!DOCTYPE svg[^>]*>)*<svg[\s/>]/],
] as const;

/** The type of image that valid base64 holds, going by its first bytes alone. */
export function imageTypeOf(base64: string): string | undefined {
  const head = base64.slice(0, 4096).replace(/[\s=]/g, '');
  const bytes = atob(head.slice(0, head.length - (head.length % 4)));
  return SIGNATURES.find(([, signature]) => signature.test(bytes))?.[0];
}

/** A media type without its parameters, in its usual spelling. */
export const essenceOf = (mimeType = ''): string =>
  mimeType.replace(/;.*/s, '').trim().toLowerCase().replace('image/jpg', 'image/jpeg');

/**
 * Server bytes are only ever given to the browser as a data: URL. Opened in a tab of its own, that has an origin of
 * its own, whereas a blob: URL would run an SVG's scripts in the page's origin.
 */
export const dataUrl = (type: string, base64: string): string => `data:${type};base64,${base64}`;

/** A harmless name to save under: the end of the URI, with an extension from the type if it has none. */
export function fileName(uri: string | undefined, type: string): string {
  const last =
    uri
      ?.replace(/[?#].*/s, '')
      .split(/[/\\:]/)
      .findLast(Boolean) ?? '';
  const name =
    last
      .replace(/[^\p{L}\p{N}._-]+/gu, '_')
      .replace(/^\.+/, '')
      .slice(-100) || 'content';
  const subtype = /\/(?:x-)?([a-z\d]{1,8})(?:\+|$)/.exec(type)?.[1] ?? 'bin';
  return name.includes('.') ? name : `${name}.${subtype === 'plain' ? 'txt' : subtype}`;
}
