// Every connected server's tools under one set of names. It is built from the recordings, where secrets are masked.
import {
  entriesAt,
  type Errand,
  estimateTokens,
  type Item,
  isVisibleTo,
  type ModelTool,
  type Offer,
  oneLineJson,
  parseJson,
  preview,
  serverNameOf,
  type Switches,
  switchedOn,
  switchKey,
  type Toolbox,
  type ToolboxServer,
  type ToolboxTool,
  toolTokens,
} from '@wirebench/wire';
import type { OpenServer } from '../server/open-server.ts';
import { Names, nameTools } from './names.ts';
import { SEARCH_NAME, searchTool, ToolIndex } from './search.ts';

/** Where a call of a tool goes. */
export interface Route extends Pick<Errand, 'server' | 'destructive'> {
  tool: ModelTool;
}

/** An offer, and what each name in it meant when it was made. */
export interface Offered {
  offer: Offer;
  routes: Map<string, Route>;
}

type Mask = (text: string) => string;

function readTool(item: Item, text: string, mask: Mask) {
  const fields = new Map(entriesAt(text));
  const name = item.name ?? item.key;
  const forModel = isVisibleTo('model', { _meta: parseJson(fields.get('_meta')) });
  const repeated = item.name === undefined ? undefined : name === '' ? 'has no name' : 'listed twice';
  const leftOut: ToolboxTool['leftOut'] = repeated ?? (forModel ? undefined : 'app only');
  const schema = fields.get('inputSchema');
  const inputSchema = schema?.startsWith('{') ? oneLineJson(mask(schema)) : '{"type":"object"}';
  return { item, name, leftOut, description: item.description && mask(item.description), inputSchema };
}

function readServer({ id, client, recording }: OpenServer, label: string, mask: Mask) {
  const { catalog } = recording.folds;
  const ready = client.state.status === 'ready';
  const items = ready ? catalog.listings.tools.items : [];
  const instructions = ready ? catalog.identity?.instructions : undefined;
  return {
    id,
    label,
    problem: ready && catalog.listings.tools.problem ? preview(catalog.listings.tools.problem) : undefined,
    instructions: instructions ? `Instructions from the server "${label}":\n${mask(instructions)}` : undefined,
    tools: items.map((item) => readTool(item, catalog.definition('tools', item.key) ?? '{}', mask)),
  };
}

const nameOf = ({ spec, recording }: OpenServer) => spec.name || serverNameOf(recording);

/** Differs whenever the toolbox of these servers may. */
export const toolboxVersion = (open: OpenServer[]): string =>
  JSON.stringify(
    open.map((each) => [each.id, nameOf(each), each.client.state.status, each.recording.folds.catalog.version]),
  );

export class CombinedTools {
  readonly toolbox: Toolbox;
  /** By the name that a model knows. */
  readonly routes = new Map<string, Route>();
  private readonly instructions = new Map<string, string | undefined>();
  private readonly searchRoute: Route;
  private index?: ToolIndex;

  constructor(open: OpenServer[], mask: Mask) {
    const labels = new Names(' ', Infinity);
    const read = open.map((server) => readServer(server, labels.take(nameOf(server)), mask));
    const { names, spare } = nameTools(
      read.map(({ label, tools }) => ({ label, tools: tools.flatMap(({ name, leftOut }) => (leftOut ? [] : name)) })),
      SEARCH_NAME,
    );
    const servers = read.map(({ id, label, problem, instructions, tools }, place): ToolboxServer => {
      this.instructions.set(id, instructions);
      const rows = tools.map(({ item, name, leftOut, description, inputSchema }): ToolboxTool => {
        const named = leftOut ? undefined : names[place]?.get(name);
        const row = { own: item.key, description: description && preview(description), args: item.args };
        if (!named) return { ...row, key: item.key, leftOut, tokens: 0 };
        const tool = { name: named.name, description, inputSchema };
        const destructive = item.hints?.includes('destructive') || undefined;
        this.routes.set(tool.name, { tool, server: { id, label, name }, destructive });
        return { ...row, key: tool.name, renamed: named.renamed, tokens: toolTokens(tool) };
      });
      return { id, label, problem, tokens: estimateTokens(instructions ?? ''), tools: rows };
    });
    this.searchRoute = { tool: searchTool(spare) };
    this.routes.set(spare, this.searchRoute);
    this.toolbox = { servers, search: { name: spare, tokens: toolTokens(this.searchRoute.tool) } };
  }

  offered({ progressive, off }: Switches, found: ReadonlySet<string>): Offered {
    const switchedOff = new Set(off);
    const listed = this.toolbox.servers
      .flatMap((server) => switchedOn(server, switchedOff, progressive ? found : undefined))
      .flatMap(({ key }) => this.routes.get(key) ?? []);
    const routes = progressive ? [this.searchRoute, ...listed] : listed;
    const system = [...this.instructions].flatMap(([id, text]) => (text && !switchedOff.has(id) ? text : []));
    return {
      offer: { system: system.join('\n\n') || undefined, tools: routes.map(({ tool }) => tool) },
      routes: new Map(routes.map((route) => [route.tool.name, route])),
    };
  }

  /** Runs the search tool. `found` are switch keys, which hold when a tool's name changes. */
  search(args: string, { off }: Switches): ReturnType<ToolIndex['answer']> {
    const { servers } = this.toolbox;
    this.index ??= new ToolIndex(
      servers.flatMap(({ label, tools }) =>
        tools.flatMap(({ key, leftOut, args: names }) =>
          leftOut ? [] : { id: key, server: label, args: names, description: this.routes.get(key)?.tool.description },
        ),
      ),
    );
    const switchedOff = new Set(off);
    const keys = new Map(
      servers.flatMap((server) =>
        switchedOn(server, switchedOff).map(({ key, own }) => [key, switchKey(server.id, own)]),
      ),
    );
    const answer = this.index.answer(args, (name) => keys.has(name));
    return { ...answer, found: answer.found.flatMap((name) => keys.get(name) ?? []) };
  }
}
