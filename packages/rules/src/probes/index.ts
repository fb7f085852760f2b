import { type Era, eraOf, type Reply } from '@wirebench/wire';
import type { Entry, Group, Report, Watcher } from '../group.ts';
import { quote } from '../words.ts';
import { PROBE_NAMES, PROBES, type ProbeName } from './probes.ts';
import { R } from './rules.ts';
import { verdict } from './verdict.ts';

export * from './probes.ts';

interface OpenProbe {
  name: ProbeName;
  method: string;
  era: Era;
  http?: number;
  status?: number;
}

function watchProbes(report: Report): Watcher {
  const open = new Map<number, OpenProbe>();

  function judge({ name, era, method, status }: OpenProbe, reply?: Reply): void {
    const found = verdict(name, era, { method, reply, status });
    if (found) report(found.rule, found.message, { path: found.path, key: name });
  }

  function take(request: number | undefined): OpenProbe | undefined {
    const probe = open.get(request ?? 0);
    open.delete(request ?? 0);
    return probe;
  }

  return {
    request({ event, message: { method }, probe, revision }) {
      const name = PROBE_NAMES.find((each) => each === probe);
      if (name) open.set(event.seq, { name, method, era: eraOf(revision), http: event.http });
    },
    reply({ exchange, message }) {
      const probe = take(exchange?.seq);
      if (probe) judge(probe, message);
    },
    event(event) {
      if (event.type === 'http-request') {
        const again = open.get(event.carries ?? 0);
        if (again && event.method === 'POST') again.http = event.seq;
      } else if (event.type === 'http-response') {
        // On the HTTP+SSE transport, 202 only says that the frame arrived.
        for (const probe of open.values())
          if (probe.http === event.http && event.status !== 202) probe.status = event.status;
      } else if (event.type === 'failure') {
        const probe = take(event.request);
        // Nothing says how a second initialize on one connection must be met.
        if (!probe || probe.name === 'negotiation') return;
        const sent = `${PROBES[probe.name].what} (${probe.method})`;
        if (event.kind === 'timeout')
          report(R['probe-hang'], `The server hung on ${sent}: no reply came in time.`, { key: probe.name });
        else if (event.kind !== 'transport') return;
        else if (probe.status !== undefined) judge(probe);
        else report(R['probe-crash'], `The server failed on ${sent}. ${event.message}`, { key: probe.name });
      }
    },
  };
}

function watchOrder(report: Report): Watcher {
  let before: { conn: number; keys: string[] } | undefined;
  const moved = (entries: Entry[], keys: string[]) => {
    const known = new Set(keys);
    const same = entries.length === keys.length && entries.every(({ item }) => known.has(item.key));
    return same ? entries.findIndex(({ item }, index) => item.key !== keys[index]) : -1;
  };
  return {
    list({ kind, conn, entries }) {
      if (kind !== 'tools') return;
      // After a restart, the author may have moved them.
      const earlier = before?.conn === conn ? before.keys : [];
      before = { conn, keys: entries.map(({ item }) => item.key) };
      const index = moved(entries, earlier);
      const entry = entries[index];
      if (!entry) return;
      const message = `tools/list gave the same tools in a different order: ${quote(entry.name)} is now where ${quote(earlier[index])} was.`;
      report(R['list-order'], message, { seq: entry.seq, path: entry.path, key: 'order' });
    },
  };
}

export const probes: Group = {
  title: 'Probes',
  about:
    'These judge the harmless wrong requests that a [check](findings.md) sends, each only in the revisions and transports where the specification says what must happen.',
  rules: Object.values(R),
  watch: (report) => ({ ...watchProbes(report), ...watchOrder(report) }),
};
