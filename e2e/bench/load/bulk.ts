import type { Content } from './content.ts';

export const DOCUMENT = 'load://document';
const LINES_PER_KB = 12;
const DISTINCT_LINES = 1000;

/** Serves one resource of about `size` kilobytes, and one prompt of `size` messages. */
export function bulkResult(method: string, size: number, content: Content, cacheable: object): object | undefined {
  const marked = (kind: string, count: number) => {
    // Lines recur, or making them would take longer than all that is measured.
    const lines = Array.from({ length: Math.min(count, DISTINCT_LINES) }, () => content.words(14));
    const body = Array.from({ length: count }, (_, index) => lines[index % lines.length]);
    return [`${kind}:${size}:BEGIN`, ...body, `${kind}:${size}:END`];
  };
  switch (method) {
    case 'resources/list':
      return { resources: [{ uri: DOCUMENT, name: 'document' }], ...cacheable };
    case 'resources/templates/list':
      return { resourceTemplates: [], ...cacheable };
    case 'resources/read': {
      const text = marked('READ', size * LINES_PER_KB).join('\n');
      return { contents: [{ uri: DOCUMENT, mimeType: 'text/plain', text }], ...cacheable };
    }
    case 'prompts/list':
      return { prompts: [{ name: 'dialogue' }], ...cacheable };
    case 'prompts/get':
      return {
        messages: marked('PROMPT', size).map((text, index) => ({
          role: index % 2 ? 'assistant' : 'user',
          content: { type: 'text', text },
        })),
      };
    default:
      return undefined;
  }
}
