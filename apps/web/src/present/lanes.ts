// Who stands where in the diagram. Positions are percentages of its width.
import { type Lane, type MergedStep, type Said, type ServerState, WORDS } from '@wirebench/wire';
import type { CSSProperties } from 'react';
import type { Stage } from './useStage.ts';

/** A tap's tab is named after its host as well. */
export const serverName = ({ name, tap }: ServerState): string => (tap ? name.replace(/^.*? → /, '') : name);

export interface Lanes {
  person: number;
  model: number;
  /** The host's own lifeline, which talks to everyone but the servers. */
  host: number;
  app?: number;
  /** The edges of the host's box, which holds its clients and its app. */
  box: [number, number];
  servers: { tab: ServerState; client: number; at: number }[];
  /** The width that a server's name may take. With `staggered`, every other name is on a second line. */
  room: number;
  staggered: boolean;
}

/** Person and model keep their room, and host and servers share what is right of this. */
const HOST_EDGE = 27;

export const at = (left: number, width?: number): CSSProperties => ({ left: `${left}%`, width: width && `${width}%` });

export function lanesFor(tabs: ServerState[], apps: boolean): Lanes {
  const count = tabs.length;
  const host = apps ? 1.5 : 0.5;
  const [firstClient, clientGap] = [host + 0.95, count > 3 ? 0.36 : 0.5];
  const lastClient = firstClient + (count - 1) * clientGap;
  const staggered = count > 2;
  const serverGap = staggered ? 0.85 : 1.75;
  const firstServer = lastClient + Math.max(1.35, 4.4 - count * 0.8);
  const unit = (100 - HOST_EDGE) / (firstServer + (count - 1) * serverGap + 0.9);
  const percent = (units: number) => HOST_EDGE + units * unit;
  return {
    person: 5.4,
    model: 18.6,
    host: percent(host),
    app: apps ? percent(0.45) : undefined,
    box: [HOST_EDGE, percent(lastClient + (count > 1 ? 0.32 : 0.55))],
    servers: tabs.map((tab, index) => ({
      tab,
      client: percent(firstClient + index * clientGap),
      at: percent(firstServer + index * serverGap),
    })),
    room: 1.65 * unit,
    staggered,
  };
}

/** Whether the step's end at the host is that of a server's client, and not the host's own. */
const atClient = ({ from, to, medium, kind }: MergedStep) =>
  from === 'server' ||
  to === 'server' ||
  (from === to && (medium === 'http' || (medium === 'host' && kind !== 'attached')));

export function endsOf(step: MergedStep, lanes: Lanes): [from: number, to: number] {
  const own = lanes.servers.find(({ tab }) => tab.id === step.track);
  const place = (lane: Lane) => {
    if (lane === 'client') return (atClient(step) ? own?.client : undefined) ?? lanes.host;
    return (lane === 'server' ? own?.at : lanes[lane]) ?? lanes.host;
  };
  return [place(step.from), place(step.to)];
}

/** Such as "Client to bookshop". */
export function routeOf(step: MergedStep, tabs: ServerState[], between = ' to '): string {
  const tab = tabs.find(({ id }) => id === step.track);
  const number = tab && tabs.length > 1 ? ` ${tabs.indexOf(tab) + 1}` : '';
  const names = {
    person: 'Person',
    model: 'Model',
    app: 'App',
    client: atClient(step) ? `Client${number}` : 'Host',
    server: tab ? serverName(tab) : 'Server',
  };
  if (step.track === WORDS) return [names[step.from], names.client, names[step.to]].join(between);
  return step.from === step.to ? names[step.from] : names[step.from] + between + names[step.to];
}

/** What the model's lane says of it, and whether it has any step. */
export function modelRole(stage: Stage, tabs: ServerState[], said: Said[]): [string, boolean] {
  const played = said.findLast(({ by }) => by === 'model') ?? stage.pages.find((page) => page.proposer)?.proposer;
  if (played) return [played.model ?? 'played by the person', true];
  if (said.length > 0 || stage.pages.some(({ conversed }) => conversed)) return ['no reply on show', true];
  if (tabs.some(({ tap }) => tap)) return ['unseen by a tap', false];
  return [stage.pages.some(({ sampled }) => sampled) ? 'only asked by sampling' : 'none took part', false];
}
