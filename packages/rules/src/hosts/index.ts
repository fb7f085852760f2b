import { asObject, asString, countOf, type HostCell, type HostEffect, isOpeningMethod, META } from '@wirebench/wire';
import type { Group } from '../group.ts';
import type { Rule } from '../rule.ts';
import { HOST_NAMES, HOSTS, type HostName } from './hosts.ts';
import type { Quirk } from './quirk.ts';
import { toolShape } from './tool-shape.ts';

export { HOST_NAMES, HOSTS, type HostName };

const VERBS: Record<HostEffect, string> = { refuses: 'refuses', rewrites: 'rewrites', warns: 'warns about' };

interface HostRule {
  host: HostName;
  quirk: Quirk;
  rule: Rule;
  /** Ends a message. */
  dated: string;
}

const HOST_RULES: HostRule[] = HOST_NAMES.flatMap((host) =>
  Object.entries(HOSTS[host].quirks).map(([name, quirk]) => ({
    host,
    quirk,
    dated: quirk.seen ? ` (seen ${quirk.seen})` : '',
    rule: {
      id: `host-${host}-${name}`,
      severity: 'note',
      side: 'server',
      title: `${quirk.title} (${HOSTS[host].title} ${quirk.effect}${quirk.routine ? ', routine' : ''}; ${quirk.seen ?? 'undated'})`,
      fix: quirk.fix,
      spec: quirk.source,
    },
  })),
);

/** The Hosts group. The refusals of the `named` hosts are errors, and their routine quirks are findings too. */
export function hostsGroup(named: readonly HostName[]): Group {
  // Strict mode only adds to OpenAI's own rules.
  const chosen = new Set(named.includes('openai-strict') ? [...named, 'openai'] : named);
  const active = HOST_RULES.filter(({ host, quirk }) => !quirk.routine || chosen.has(host)).map((each) =>
    chosen.has(each.host) && each.quirk.effect === 'refuses'
      ? { ...each, rule: { ...each.rule, severity: 'error' } satisfies Rule }
      : each,
  );
  return {
    title: 'Hosts',
    about:
      'What hosts were reported to refuse or rewrite, with the month of the report. None was tried against a live host. `--host NAME` makes that host’s refusals errors; a routine rule is reported only then.',
    rules: HOST_RULES.map(({ rule }) => rule),
    watch(report) {
      let server = '';
      return {
        reply({ message, exchange }) {
          if (message.kind !== 'result' || !isOpeningMethod(exchange?.method)) return;
          const { _meta, serverInfo } = message.result;
          server = asString(asObject(asObject(_meta)[META.serverInfo] ?? serverInfo).name) ?? server;
        },
        entry({ item, label, value, path }) {
          if (item.kind !== 'tools') return;
          const tool = toolShape(value, server);
          for (const { host, quirk, rule, dated } of active) {
            const fault = quirk.inTool?.(tool);
            if (!fault) continue;
            const message = `${label}: ${HOSTS[host].title} ${VERBS[quirk.effect]} it, since ${fault.what}${dated}.`;
            report(rule, message, { item, path: [...path, ...fault.path] });
          }
        },
        list({ kind, entries }) {
          for (const { host, quirk, rule, dated } of kind === 'tools' ? active : []) {
            const { mostTools = Infinity, effect } = quirk;
            if (entries.length <= mostTools) continue;
            const message = `The server lists ${countOf(entries.length, 'tool')}, and ${HOSTS[host].title} ${VERBS[effect]} more than ${mostTools}${dated}.`;
            report(rule, message, { key: 'count', path: ['result', 'tools'] });
          }
        },
      };
    },
  };
}

export const hosts: Group = hostsGroup([]);

/** What each host does with one tool, in the order of `HOST_NAMES`. */
export function hostCells(definition: unknown, server: string): HostCell[] {
  const tool = toolShape(definition, server);
  const found = HOST_RULES.flatMap((each) => {
    const fault = each.quirk.inTool?.(tool);
    return fault ? [{ ...each, fault }] : [];
  });
  return HOST_NAMES.map((name) =>
    found
      .filter(({ host }) => host === name || (name === 'openai-strict' && host === 'openai'))
      .map(({ quirk: { effect, routine, fix, source, seen }, fault }) => ({
        effect,
        routine,
        what: fault.what,
        fix,
        source,
        seen,
      })),
  );
}
