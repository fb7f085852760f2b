import type { McpServer } from '@modelcontextprotocol/server';
import * as z from 'zod';
import { UNCHANGING } from '../resources.ts';
import { monthlySales, SUBJECTS } from '../sales.ts';
import { SALES_APP } from '../sales-app.ts';

const resourceUri = 'ui://bookshop/sales-chart';
const mimeType = 'text/html;profile=mcp-app';

export function registerSalesChart(server: McpServer): void {
  server.registerResource(
    'sales-chart',
    resourceUri,
    { description: 'The app that draws the results of sales_chart.', mimeType, cacheHint: UNCHANGING },
    () => ({ contents: [{ uri: resourceUri, mimeType, text: SALES_APP, _meta: { ui: { prefersBorder: true } } }] }),
  );
  server.registerTool(
    'sales_chart',
    {
      description: 'Chart last year’s sales by month. A host that shows apps draws the chart.',
      inputSchema: z.object({ subject: z.enum(SUBJECTS).default('all').describe('Which books to count') }),
      outputSchema: z.object({
        subject: z.string(),
        subjects: z.array(z.string()).describe('Every subject that can be asked for'),
        months: z.array(z.object({ month: z.number(), copies: z.number(), revenue: z.number().describe('In euros') })),
      }),
      annotations: { readOnlyHint: true, openWorldHint: false },
      _meta: { ui: { resourceUri } },
    },
    ({ subject }) => {
      const sales = { subject, subjects: SUBJECTS, months: monthlySales(subject) };
      return { content: [{ type: 'text', text: JSON.stringify(sales) }], structuredContent: sales };
    },
  );
}
