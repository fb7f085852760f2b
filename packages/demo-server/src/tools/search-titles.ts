import type { McpServer } from '@modelcontextprotocol/server';
import * as z from 'zod';
import { BOOKS, bookSchema } from '../books.ts';

export function registerSearchTitles(server: McpServer): void {
  server.registerTool(
    'search_titles',
    {
      description: 'Find books by title, author or subject.',
      inputSchema: z.object({
        query: z
          .string()
          .describe('Words that must all occur, such as "lighthouse" or "history"; empty for every book'),
      }),
      outputSchema: z.object({ books: z.array(bookSchema.omit({ blurb: true })) }),
      annotations: { readOnlyHint: true, openWorldHint: false },
    },
    async ({ query }, ctx) => {
      const words = query.toLowerCase().split(/\s+/);
      const books = BOOKS.filter(({ title, author, subject }) =>
        words.every((word) => `${title} ${author} ${subject}`.toLowerCase().includes(word)),
      ).map(({ blurb, ...row }) => row);
      await ctx.mcpReq.log('info', `${books.length} of ${BOOKS.length} titles match`, 'search');
      return { content: [{ type: 'text', text: JSON.stringify({ books }) }], structuredContent: { books } };
    },
  );
}
