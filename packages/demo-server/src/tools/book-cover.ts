import { createHash } from 'node:crypto';
import type { McpServer } from '@modelcontextprotocol/server';
import * as z from 'zod';
import { type Book, isbnSchema, requireBook } from '../books.ts';
import { type Colour, encodePng } from '../png.ts';

const [WIDTH, HEIGHT, SPINE, HORIZON] = [200, 300, 12, 190];
const PAPER: Colour = [246, 238, 220];

/** A sun over waves, in a colour and a place that follow from the ISBN. */
function drawCover({ isbn }: Book): Buffer {
  const seed = createHash('sha256').update(isbn).digest();
  const pick = (index: number, least: number, range: number) => least + (seed.readUInt8(index) % range);
  const sky: Colour = [pick(0, 40, 130), pick(1, 50, 100), pick(2, 70, 120)];
  const sea: Colour = [sky[0] >> 1, sky[1] >> 1, sky[2] >> 1];
  const sun = { x: pick(3, 65, 80), y: pick(4, 70, 70), radius: pick(5, 26, 20) };
  return encodePng(WIDTH, HEIGHT, (x, y) => {
    if (x < SPINE) return sea;
    const depth = y - HORIZON + 4 * Math.sin(x / 11);
    if (depth > 0) return depth % 22 < 2 ? PAPER : sea;
    return Math.hypot(x - sun.x, y - sun.y) < sun.radius ? PAPER : sky;
  });
}

export function registerBookCover(server: McpServer): void {
  server.registerTool(
    'book_cover',
    {
      description: 'The cover of a title as an image.',
      inputSchema: z.object({ isbn: isbnSchema }),
      annotations: { readOnlyHint: true, openWorldHint: false },
    },
    ({ isbn }) => {
      const book = requireBook(isbn);
      return {
        content: [
          { type: 'image', mimeType: 'image/png', data: drawCover(book).toString('base64') },
          { type: 'text', text: `The cover of ${book.title}, by ${book.author}.` },
        ],
      };
    },
  );
}
