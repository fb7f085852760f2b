// Looks for secrets in text and in folders. Every planted secret holds the word "planted", which escaping leaves alone.
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { gunzipSync } from 'node:zlib';

/** In base64 a text has three spellings, by its offset. Their ends depend on its neighbours, and are cut off. */
const inBase64 = (text: string) =>
  [0, 1, 2].map((offset) =>
    btoa(' '.repeat(offset) + text).slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + text.length) * 4) / 3)),
  );

/** Each place, by its name, with the text around the first secret that it holds. */
export function leaksIn(places: [name: string, text: string][], others: string[] = []): string[] {
  const spellings = ['planted', ...others].flatMap((secret) => [secret, ...inBase64(secret)]);
  return places.flatMap(([name, text]) => {
    const at = spellings.map((spelling) => text.indexOf(spelling)).find((index) => index >= 0);
    return at === undefined ? [] : `${name}: ${text.slice(Math.max(0, at - 120), at + 40)}`;
  });
}

/** An exported page holds its recording compressed. The viewer before it is the same in every export. */
export function unpacked(text: string): string {
  const packed = /<script type="application\/gzip"[^>]*>([^<]+)<\/script>\s*<\/body>/.exec(text)?.[1];
  return packed === undefined ? text : gunzipSync(Buffer.from(packed, 'base64')).toString();
}

/** Every file at any depth, with its name as a part of its text. */
export const filesIn = (folder: string): [name: string, text: string][] =>
  readdirSync(folder, { recursive: true, withFileTypes: true }).flatMap((entry) => {
    const path = join(entry.parentPath, entry.name);
    const name = relative(folder, path);
    return entry.isFile() ? [[name, `${name}\n${unpacked(readFileSync(path, 'utf8'))}`] as const] : [];
  });
