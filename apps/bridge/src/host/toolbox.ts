// Every connected server's tools under one set of names. It is built from the recordings, where secrets are masked.
import {
  ANY_ARGUMENTS,
  type Errand,
  estimateTokens,
  type Item,
  instructionsText,
  type ModelTool,
  type Offer,
  oneLineJson,
  preview,
  type Switches,
  serverNameOf,
  startOf,
  switchedOn,
  switchKey,
  type Toolbox,
  type ToolboxServer,
  type ToolboxTool,
  textAt,
} from '@wirebench/wire';
import type { OpenServer } from '../server/open-server.ts';
import { Names, nameTools } from './names.ts';
import { givenTokens, type Listed } from './outline.ts';
import { SEARCH_NAME, searchTool, ToolIndex } from './search.ts';

/** Where a call of a tool goes. */
export type Route = Pick<Errand, 'server' | 'destructive'>;

/** An offer, and what each name in it meant when it was made. */
export interface Offered {
  offer: Offer;
  routes: Map<string, Route>;
}

const DESCRIPTION_SHOWN = 160;

function leftOutOf({ name, tokens }: Item): ToolboxTool['leftOut'] {
  if (name !== undefined) return name === '' ? 'has no name' : 'listed twice';
  return tokens === 0 ? 'app only' : undefined;
}

const nameOf = ({ spec, recording }: OpenServer) => spec.name || serverNameOf(recording);

/** Differs whenever the toolbox of these servers may. */
export const toolboxVersion = (open: OpenServer[]): string =>
  JSON.stringify(
    open.map((each) => [each.id, nameOf(each), each.client.state.status, each.recording.folds.catalog.version]),
  );

/** Holds for one `toolboxVersion`. A definition is read only when a model is to get it: the list opens without them. */
export class CombinedTools {
  readonly toolbox: Toolbox;
  /** These two are by the name that a model knows. */
  private readonly owners = new Map<string, { open: OpenServer; label: string; item: Item }>();
  private readonly read = new Map<string, ModelTool>();
  private readonly instructions = new Map<string, string>();
  private index?: ToolIndex;

  constructor(
    all: OpenServer[],
    private readonly mask: (text: string) => string,
  ) {
    const labels = new Names(' ', Infinity);
    // A server that is down keeps its claim to its names, so that its crash renames no other server's tools.
    const claims = all.map((open) => {
      const { items } = open.recording.folds.catalog.listings.tools;
      const tools = items.filter((item) => !leftOutOf(item)).map(({ key }) => key);
      return { open, label: labels.take(nameOf(open)), tools };
    });
    const { names, spare } = nameTools(claims, SEARCH_NAME);
    const servers = claims.map(({ open, label }, place): ToolboxServer => {
      const { id } = open;
      if (open.client.state.status !== 'ready') return { id, label, tokens: 0, tools: [] };
      const { identity, listings } = open.recording.folds.catalog;
      const { items, problem } = listings.tools;
      const instructions = mask(instructionsText(label, identity?.instructions));
      this.instructions.set(id, instructions);
      const tools = items.map((item): ToolboxTool => {
        const { key: own, args, tokens } = item;
        const description = item.description && startOf(item.description, DESCRIPTION_SHOWN);
        const named = names[place]?.get(own);
        if (!named) return { key: own, own, description, args, tokens, leftOut: leftOutOf(item) };
        const { name: key, renamed } = named;
        this.owners.set(key, { open, label, item });
        return { key, own, description, args, tokens: tokens - estimateTokens(own) + estimateTokens(key), renamed };
      });
      return { id, label, problem: problem && preview(problem), tokens: estimateTokens(instructions), tools };
    });
    const search = searchTool(spare);
    this.read.set(spare, search);
    this.toolbox = { servers, search: { name: spare, tokens: givenTokens(search) } };
  }

  tool(name: string): ModelTool | undefined {
    const owner = this.owners.get(name);
    if (owner && !this.read.has(name)) {
      const { key, description } = owner.item;
      const schema = textAt(owner.open.recording.folds.catalog.definition('tools', key) ?? '{}', ['inputSchema']);
      const inputSchema = schema?.startsWith('{') ? oneLineJson(this.mask(schema)) : JSON.stringify(ANY_ARGUMENTS);
      this.read.set(name, { name, description: description && this.mask(description), inputSchema });
    }
    return this.read.get(name);
  }

  listed({ progressive, off }: Switches, found: ReadonlySet<string>): Listed {
    const switchedOff = new Set(off);
    const { servers, search } = this.toolbox;
    const tools = servers
      .flatMap((server) => switchedOn(server, switchedOff, progressive ? found : undefined))
      .map(({ key, tokens }) => ({ name: key, tokens }));
    const system = [...this.instructions].flatMap(([id, text]) => (text && !switchedOff.has(id) ? text : []));
    return { system: system.join('\n\n') || undefined, tools: progressive ? [search, ...tools] : tools };
  }

  offered({ system, tools }: Listed): Offered {
    return {
      offer: { system, tools: tools.flatMap(({ name }) => this.tool(name) ?? []) },
      routes: new Map(tools.map(({ name }) => [name, this.route(name)])),
    };
  }

  /** Runs the search tool. `found` are switch keys, which hold when a tool's name changes. */
  search(args: string, { off }: Switches): ReturnType<ToolIndex['answer']> {
    this.index ??= new ToolIndex(
      [...this.owners].map(([id, { label, item }]) => ({
        id,
        server: label,
        args: item.args,
        description: item.description && this.mask(item.description),
      })),
    );
    const switchedOff = new Set(off);
    const keys = new Map(
      this.toolbox.servers.flatMap((server) =>
        switchedOn(server, switchedOff).map(({ key, own }) => [key, switchKey(server.id, own)]),
      ),
    );
    const answer = this.index.answer(args, (name) => keys.has(name));
    return { ...answer, found: answer.found.flatMap((name) => keys.get(name) ?? []) };
  }

  private route(name: string): Route {
    const owner = this.owners.get(name);
    if (!owner) return {};
    const { open, label, item } = owner;
    return {
      server: { id: open.id, label, name: item.key },
      destructive: item.hints?.includes('destructive') || undefined,
    };
  }
}
