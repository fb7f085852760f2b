import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { switchedOn, type Toolbox, type ToolboxServer, type ToolboxTool } from '@wirebench/wire';
import { useMemo } from 'react';
import { servers, source } from '../source/live.ts';
import { catalogsVersion, toolboxQuery } from './opening.ts';
import { type Host, useSwitches } from './state.ts';

export const useCatalogsVersion = () => servers.use(catalogsVersion);

export const useToolbox = () => useQuery({ ...toolboxQuery(useCatalogsVersion()), placeholderData: keepPreviousData });

export function useModelTool(name: string) {
  return useQuery({
    queryKey: ['host', 'tool', name, useCatalogsVersion()],
    queryFn: () => source.ask('modelTool', { name }),
    placeholderData: keepPreviousData,
  }).data;
}

export interface Share {
  server: ToolboxServer;
  /** What a model is given of this server, and what that costs with its instructions. */
  tools: ToolboxTool[];
  tokens: number;
}

const tokensOf = (all: { tokens: number }[]) => all.reduce((total, { tokens }) => total + tokens, 0);

/** What a model would be given now, beside what the whole list would cost. */
export function useOffered(state: Host, toolbox: Toolbox) {
  const switches = useSwitches(state);
  const foundKeys = JSON.stringify(state.found);
  return useMemo(() => {
    const [off, found] = [new Set(switches.off), new Set(JSON.parse(foundKeys) as string[])];
    const share = (server: ToolboxServer, tools: ToolboxTool[]): Share => ({
      server,
      tools,
      tokens: tokensOf(tools) + (off.has(server.id) ? 0 : server.tokens),
    });
    const whole = toolbox.servers.map((server) => share(server, switchedOn(server, off)));
    const { progressive } = switches;
    const shares = progressive ? toolbox.servers.map((server) => share(server, switchedOn(server, off, found))) : whole;
    const { name: key, tokens } = toolbox.search;
    const search: ToolboxTool[] = progressive
      ? [{ key, tokens, own: key, description: 'The host’s own tool. It finds the others.' }]
      : [];
    const tools = search.concat(...shares.map((each) => each.tools));
    return {
      progressive,
      off,
      found,
      shares,
      tools,
      tokens: tokensOf([...shares, ...search]),
      wholeTokens: tokensOf(whole),
    };
  }, [switches, foundKeys, toolbox]);
}

export type Offered = ReturnType<typeof useOffered>;
