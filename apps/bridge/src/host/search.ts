// Progressive discovery: the one tool that stands in for the list.
import { asObject, asString, countOf, type ModelTool, parseJson, preview } from '@wirebench/wire';
import MiniSearch from 'minisearch';

const MOST_FOUND = 5;

export const SEARCH_NAME = 'search_tools';

export const searchTool = (name: string): ModelTool => ({
  name,
  description:
    'Finds the tools of the connected servers by keywords. Use it before you conclude that you cannot do something. The tools that it finds can be called from your next turn on.',
  inputSchema:
    '{"type":"object","properties":{"query":{"type":"string","description":"A few words for what you need to do"}},"required":["query"]}',
});

export interface Searchable {
  /** The name that a model knows. */
  id: string;
  server: string;
  description?: string;
  args?: string;
}

/** `listOpenPRs` and `list_open_prs` are both three words. */
const tokenize = (text: string) => text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').split(/[^\p{L}\p{N}]+/u);

export class ToolIndex {
  private readonly index = new MiniSearch<Searchable>({
    fields: ['id', 'server', 'description', 'args'],
    tokenize,
    // Longer words are matched loosely, so that "books" finds "book".
    searchOptions: { boost: { id: 3 }, prefix: (word) => word.length > 2, fuzzy: (word) => word.length > 4 && 1 },
  });
  private readonly tools: Map<string, Searchable>;

  constructor(tools: Searchable[]) {
    this.index.addAll(tools);
    this.tools = new Map(tools.map((tool) => [tool.id, tool]));
  }

  /** Answers a call of the search tool, from among the tools that are `offered`. */
  answer(args: string, offered: (name: string) => boolean): { found: string[]; text: string; isError: boolean } {
    const query = asString(asObject(parseJson(args)).query)?.trim();
    if (!query) return { found: [], text: 'Give "query": a few words for what you need to do.', isError: true };
    const ranked = this.index.search(query.slice(0, 500)).map(({ id }) => String(id));
    const all = [...new Set([...(this.tools.has(query) ? [query] : []), ...ranked])].filter(offered);
    const found = all.slice(0, MOST_FOUND);
    const lines = found.map(
      (name) => `${name}: ${preview(this.tools.get(name)?.description ?? '').replace(/\s+/g, ' ')}`,
    );
    const more = all.length > found.length ? [`${countOf(all.length - found.length, 'weaker result')} left out.`] : [];
    const text =
      found.length > 0 ? ['You can now call:', ...lines, ...more].join('\n') : 'No tool matches. Try other words.';
    return { found, text, isError: false };
  }
}
