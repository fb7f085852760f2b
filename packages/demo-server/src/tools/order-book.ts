// Between rounds the server remembers nothing: what it has learnt so far travels in the signed requestState.
import {
  acceptedContent,
  type ElicitRequestFormParams,
  fromJsonSchema,
  inputRequired,
  type McpServer,
  type ServerContext,
} from '@modelcontextprotocol/server';
import * as z from 'zod';
import { isbnSchema, requireBook } from '../books.ts';
import { formatTotal, type OrderDetails, type Orders } from '../orders.ts';
import { signState } from '../request-state.ts';
import { refusal, say } from './replies.ts';

interface Answers {
  edition: Pick<OrderDetails, 'edition'>;
  delivery: { city: string; speed?: OrderDetails['speed'] };
}
type State = { asked: 'edition' } | { asked: 'delivery'; edition: OrderDetails['edition'] };

const QUESTIONS = {
  edition: {
    message: 'Which edition?',
    requestedSchema: {
      type: 'object',
      properties: { edition: { type: 'string', enum: ['paperback', 'hardback'] } },
      required: ['edition'],
    },
  },
  delivery: {
    message: 'Where should we send it?',
    requestedSchema: {
      type: 'object',
      properties: {
        city: { type: 'string', minLength: 1, maxLength: 80 },
        speed: {
          type: 'string',
          oneOf: [
            { const: 'standard', title: 'Standard' },
            { const: 'express', title: 'Express' },
          ],
          default: 'standard',
        },
      },
      required: ['city'],
    },
  },
} satisfies Record<keyof Answers, ElicitRequestFormParams>;

async function ask(state: State, ctx: ServerContext) {
  return inputRequired({
    inputRequests: { [state.asked]: inputRequired.elicit(QUESTIONS[state.asked]) },
    requestState: await signState(state, ctx),
  });
}

/** The accepted answer, unless it is missing or does not fit the question's schema. */
function answerTo<Key extends keyof Answers>(key: Key, ctx: ServerContext): Answers[Key] | undefined {
  return acceptedContent(ctx.mcpReq.inputResponses, key, fromJsonSchema<Answers[Key]>(QUESTIONS[key].requestedSchema));
}

export function registerOrderBook(server: McpServer, orders: Orders): void {
  server.registerTool(
    'order_book',
    {
      description: 'Order a title. The shop asks for the edition and for delivery.',
      inputSchema: z.object({
        isbn: isbnSchema,
        copies: z.int().min(1).max(20).optional().describe('How many; one if left out'),
        gift_note: z.string().max(200).nullable().optional().describe('A message for the card; null for no card'),
        wrap: z.boolean().default(false).describe('Whether to gift-wrap it'),
      }),
      annotations: { readOnlyHint: false, destructiveHint: false, idempotentHint: false, openWorldHint: false },
    },
    ({ isbn, copies = 1, gift_note = null, wrap }, ctx) => {
      const book = requireBook(isbn);
      const state = ctx.mcpReq.requestState<State>();
      if (!state) return ask({ asked: 'edition' }, ctx);

      const refused = refusal(ctx, state.asked);
      if (refused) return say(`The question was ${refused}, so nothing was ordered. Come back any time.`);

      if (state.asked === 'edition') {
        const answer = answerTo('edition', ctx);
        return ask(answer ? { asked: 'delivery', edition: answer.edition } : state, ctx);
      }

      const delivery = answerTo('delivery', ctx);
      if (!delivery) return ask(state, ctx);

      const { city, speed = 'standard' } = delivery;
      const order = orders.place({ isbn, copies, edition: state.edition, city, speed, gift_note, wrap });
      return say(
        `Order ${order.order_id} is placed: ${copies} × ${book.title}, ${order.edition}, to ${city} by ${speed} post. ` +
          `Pay ${formatTotal(order)} with pay_order.`,
      );
    },
  );
}
