// Each result has a marker that appears in no request and no description; the page is timed until it shows it.
import type { Content, Tool } from './content.ts';

export interface Call {
  content: Content;
  modern: boolean;
  progressToken?: string | number;
  requestState?: string;
  /** This retry declines the question before it. */
  declined?: boolean;
  cancelled(): boolean;
  notify(method: string, params: object): Promise<void>;
  /** Sends a request to the client, as only the legacy era allows, and waits for its response. */
  push(request: object): Promise<void>;
}

export interface LoadTool {
  definition: Tool;
  run(args: Record<string, unknown>, call: Call): object | Promise<object>;
}

export const textResult = (text: string) => ({ content: [{ type: 'text', text }] });
const invalid = (field: string) => ({ ...textResult(`Invalid ${field}`), isError: true });

const define = (name: string, description: string, field: string, schema: object): Tool => ({
  name,
  description,
  inputSchema: { type: 'object', properties: { [field]: schema }, required: [field] },
});

/** A tool whose one argument is how much load to make. */
function sized(
  [name, field, maximum]: [string, string, number],
  description: string,
  run: (size: number, call: Call) => object | Promise<object>,
): LoadTool {
  return {
    definition: define(name, description, field, { type: 'integer', minimum: 0, maximum }),
    run: ({ [field]: size }, call) =>
      typeof size === 'number' && Number.isInteger(size) && size >= 0 && size <= maximum
        ? run(size, call)
        : invalid(field),
  };
}

const echo: LoadTool = {
  definition: define('echo', 'Returns the text in upper case, with a prefix.', 'text', { type: 'string' }),
  run: ({ text }) => (typeof text === 'string' ? textResult(`ECHO:${text.toUpperCase()}`) : invalid('text')),
};

const bigText = sized(['big_text', 'mb', 100], 'Returns this many megabytes of text.', (mb, { content }) => {
  const lines = [`TEXT:${mb}:BEGIN`];
  for (let size = 0; size < mb * 1e6; ) {
    const line = `${lines.length} ${content.words(14)}`;
    lines.push(line);
    size += line.length + 1;
  }
  return textResult(`${lines.join('\n')}\nTEXT:${mb}:END`);
});

const bigJson = sized(
  ['big_json', 'rows', 1e6],
  'Returns this many rows of structured content.',
  (rows, { content }) => ({
    // The marker is only in the structured part, so that is what has to be drawn.
    ...textResult(`${rows} rows`),
    structuredContent: { marker: `JSON:${rows}:BEGIN`, rows: Array.from({ length: rows }, (_, id) => content.row(id)) },
  }),
);

const flood = sized(['flood', 'count', 1e6], 'Sends this many notifications, then a result.', async (count, call) => {
  const { progressToken } = call;
  for (let n = 1; n <= count && !call.cancelled(); n++) {
    const message = `frame-${String(n).padStart(7, '0')} ${call.content.words(6)}`;
    // Logs ignore the requested level on purpose: every client gets the same load.
    await (progressToken === undefined
      ? call.notify('notifications/message', { level: 'info', logger: 'flood', data: message })
      : call.notify('notifications/progress', { progressToken, progress: n, total: count, message }));
  }
  return textResult(`FLOOD:${count}:DONE`);
});

const question = (round: number) => ({
  method: 'elicitation/create',
  params: {
    mode: 'form',
    message: `QUESTION:${round}:ASKED`,
    requestedSchema: { type: 'object', properties: { remark: { type: 'string' }, urgent: { type: 'boolean' } } },
  },
});

export const interview = sized(
  ['interview', 'rounds', 100_000],
  'Asks this many questions in turn, or until one is declined.',
  async (rounds, call) => {
    if (call.declined) return textResult(`INTERVIEW:${call.requestState}:DECLINED`);
    for (let round = Number(call.requestState ?? 0) + 1; round <= rounds; round++) {
      if (call.modern) {
        return {
          resultType: 'input_required',
          inputRequests: { remark: question(round) },
          requestState: String(round),
        };
      }
      await call.push(question(round));
    }
    return textResult(`INTERVIEW:${rounds}:DONE`);
  },
);

export const LOAD_TOOLS = [echo, bigText, bigJson, flood];
