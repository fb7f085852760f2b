import { eraOf, type Reply } from '@wirebench/wire';
import type { Group } from '../group.ts';
import type { Trip } from '../session.ts';
import { watchOrder } from './order.ts';
import { PROBE_NAMES, PROBES, type ProbeName } from './probes.ts';
import { R } from './rules.ts';
import { verdict } from './verdict.ts';

export * from './probes.ts';

interface OpenProbe {
  name: ProbeName;
  method: string;
  revision: string;
  trip?: Trip;
}

/** On the HTTP+SSE transport, 202 only says that the frame arrived. */
const statusOf = ({ trip }: OpenProbe) => (trip?.response?.status === 202 ? undefined : trip?.response?.status);

export const probes: Group = {
  title: 'Probes',
  about:
    'These judge the harmless wrong requests that a [check](findings.md#probes) sends, each only in the revisions and transports where the specification says what must happen.',
  rules: Object.values(R),
  watch(report) {
    const open = new Map<number, OpenProbe>();

    function take(request = 0): OpenProbe | undefined {
      const probe = open.get(request);
      open.delete(request);
      return probe;
    }

    function judge(probe: OpenProbe, reply?: Reply): void {
      const { name, method, revision } = probe;
      const found = verdict(name, eraOf(revision), { method, reply, status: statusOf(probe) });
      if (found) report(found.rule, found.message, { path: found.path, key: name });
    }

    return {
      ...watchOrder(report),
      request({ event, message: { method }, probe, revision, trip }) {
        const name = PROBE_NAMES.find((each) => each === probe);
        if (name) open.set(event.seq, { name, method, revision, trip });
      },
      reply({ exchange, message }) {
        const probe = take(exchange?.seq);
        if (probe) judge(probe, message);
      },
      event(event, _, { trip }) {
        // It was sent again, as after signing in.
        const again = event.type === 'http-request' && event.method === 'POST' && open.get(event.carries ?? 0);
        if (again) again.trip = trip;
        const probe = event.type === 'failure' ? take(event.request) : undefined;
        // Nothing says how a second initialize on one connection must be met.
        if (event.type !== 'failure' || !probe || probe.name === 'negotiation') return;
        const sent = `${PROBES[probe.name].what} (${probe.method})`;
        const place = { key: probe.name };
        if (event.kind === 'timeout')
          report(R['probe-hang'], `The server hung on ${sent}: no reply came in time.`, place);
        else if (event.kind !== 'transport') return;
        else if (statusOf(probe) !== undefined) judge(probe);
        else report(R['probe-crash'], `The server failed on ${sent}. ${event.message}`, place);
      },
    };
  },
};
