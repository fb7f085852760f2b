import { completable, type McpServer, ProtocolError, ProtocolErrorCode } from '@modelcontextprotocol/server';
import * as z from 'zod';
import { completeIsbn, findBook, isbnSchema } from './books.ts';

const TONES = ['warm', 'witty', 'scholarly', 'breathless'];

const argsSchema = z.object({
  isbn: completable(isbnSchema.describe('The ISBN of the book to recommend'), completeIsbn),
  tone: completable(z.string().describe('How it should sound; warm if left out'), (typed) =>
    TONES.filter((tone) => tone.startsWith(typed)),
  ).optional(),
});

export function registerShelfTalk(server: McpServer): void {
  server.registerPrompt(
    'shelf_talk',
    { description: 'Write the card that recommends a book on its shelf.', argsSchema },
    ({ isbn, tone = 'warm' }) => {
      const book = findBook(isbn);
      if (!book) throw new ProtocolError(ProtocolErrorCode.InvalidParams, `No title has the ISBN ${isbn}.`);
      const text = `Write a ${tone} shelf card of at most 40 words for ${book.title}, by ${book.author}. The publisher says: ${book.blurb}`;
      return { messages: [{ role: 'user', content: { type: 'text', text } }] };
    },
  );
}
