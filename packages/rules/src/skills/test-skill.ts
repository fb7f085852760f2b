// For tests: a skill that breaks no rule.
import { EXTENSIONS, type JsonObject } from '@wirebench/wire';
import type { Setup, Traffic } from '../test-traffic.ts';
import { digestOf } from './verify.ts';

export const ROOT = 'skill://shop/refunds';
export const URI = `${ROOT}/SKILL.md`;
export const MANUAL = '---\nname: refunds\ndescription: Gives money back.\n---\n\nAsk first.\n';

export const SERVES_SKILLS: Setup = {
  server: { resources: {}, extensions: { [EXTENSIONS.skills.id]: { directoryRead: true } } },
};

export function fileOf(uri: string, content: string | Uint8Array) {
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  return { uri, digest: digestOf(bytes), size: bytes.length };
}

export const entry = (more?: JsonObject) => ({
  uri: URI,
  frontmatter: { name: 'refunds', description: 'Gives money back.' },
  resources: [fileOf(URI, MANUAL)],
  ...more,
});

export const read = (traffic: Traffic, uri: string, text: string, mimeType = 'text/markdown'): number =>
  traffic.ask('resources/read', { uri }, { contents: [{ uri, mimeType, text }] });
