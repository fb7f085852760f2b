import { inputRequired, inputResponse, type McpServer } from '@modelcontextprotocol/server';
import { declaresTasksExtension } from '@modelcontextprotocol/server/ext/tasks';
import * as z from 'zod';
import { findBook, isbnSchema, requireBook } from '../books.ts';
import { restockTasks } from './extension.ts';
import { QUESTION, resultOf, startJob, supplierIn } from './jobs.ts';
import { legacyTask, serveLegacyTasks } from './legacy.ts';

const NAME = 'restock';
const inputSchema = z.object({
  isbn: isbnSchema,
  copies: z.int().min(1).max(500).default(10).describe('How many to order in'),
});

/** A task for a client that takes one, and otherwise a call with one round. */
export function registerRestock(server: McpServer, era: 'modern' | 'legacy'): void {
  const tool = server.registerTool(
    NAME,
    {
      description:
        'Order more copies from a supplier. It takes a while, so it runs as a task, and asks which supplier.',
      inputSchema,
      annotations: { readOnlyHint: false, destructiveHint: false, idempotentHint: false, openWorldHint: false },
    },
    ({ isbn, copies }, ctx) => {
      const wanted = { title: requireBook(isbn).title, copies };
      if (declaresTasksExtension(ctx)) return restockTasks.create(ctx, { context: wanted });
      const answer = inputResponse(ctx.mcpReq.inputResponses, 'supplier');
      const supplier = answer.kind === 'elicit' ? supplierIn(answer) : null;
      if (supplier !== null) return resultOf(wanted, supplier);
      return inputRequired({ inputRequests: { supplier: inputRequired.elicit(QUESTION) } });
    },
  );
  if (era === 'modern') return;
  tool.execution = { taskSupport: 'optional' };
  serveLegacyTasks(server);
  server.server.use('tools/call', async (request, ctx, next) => {
    const { name, task, arguments: args } = request.params ?? {};
    const { data } = inputSchema.safeParse(name === NAME && task ? args : undefined);
    const book = findBook(data?.isbn);
    if (!data || !book) return next(request, ctx);
    return { content: [], task: legacyTask(startJob({ title: book.title, copies: data.copies })) };
  });
}
