// The tools of every connected server as one list, and which of them a model is offered.
import type { Item } from '../folds/catalog-item.ts';

/** `key` is the name that a model knows it by, unless it is left out. */
export interface ToolboxTool extends Pick<Item, 'key' | 'description' | 'args' | 'tokens'> {
  /** Its key in its server's catalog, which is what a switch goes by. */
  own: string;
  /** Why a model knows it by another name. */
  renamed?: 'clash' | 'invalid';
  leftOut?: 'app only' | 'listed twice' | 'has no name';
}

export interface ToolboxServer {
  id: string;
  /** Its name, told apart from its namesakes. */
  label: string;
  /** Of its instructions, which go into the system message. */
  tokens: number;
  /** Why its list may be incomplete. */
  problem?: string;
  /** Empty while it is not connected. */
  tools: ToolboxTool[];
}

export interface Toolbox {
  servers: ToolboxServer[];
  /** The host's own tool, for progressive discovery. */
  search: { name: string; tokens: number };
}

export interface Switches {
  progressive: boolean;
  /** Each is a `switchKey`. */
  off: string[];
  /** How many turns a real model may take before the person is asked again. */
  stepLimit: number;
}

export const STEP_LIMITS = { usual: 10, most: 100 };

export const isStepLimit = (value: unknown): value is number =>
  Number.isInteger(value) && Number(value) >= 1 && Number(value) <= STEP_LIMITS.most;

/** Names a server, or one of its tools. */
export const switchKey = (server: string, tool?: string): string => (tool === undefined ? server : `${server} ${tool}`);

/** The tools of one server among these switch keys. */
export function ownKeys(server: string, keys: ReadonlySet<string>): Set<string> {
  const start = switchKey(server, '');
  return new Set([...keys].flatMap((key) => (key.startsWith(start) ? key.slice(start.length) : [])));
}

/** The tools of a server that are switched on; with `found`, only those among them that a search has found. */
export function switchedOn(
  { id, tools }: ToolboxServer,
  off: ReadonlySet<string>,
  found?: ReadonlySet<string>,
): ToolboxTool[] {
  if (off.has(id)) return [];
  const [left, only] = [ownKeys(id, off), found && ownKeys(id, found)];
  return tools.filter(({ own, leftOut }) => !leftOut && !left.has(own) && (only?.has(own) ?? true));
}

export const withSwitch = (switches: Switches, key: string, on: boolean): Switches => ({
  ...switches,
  off: [...switches.off.filter((each) => each !== key), ...(on ? [] : [key])],
});
