// A recording in memory, for tests of the views.
import type { EventBody, Links, Side, WireEvent } from '../events.ts';
import { Folds } from '../folds/folds.ts';
import { createViews } from '../views.ts';

export function testRecording() {
  const events: WireEvent[] = [];
  const folds = new Folds();
  const store = {
    read(seq: number): WireEvent {
      const event = events[seq - 1];
      if (!event) throw new Error(`There is no event ${seq}.`);
      return event;
    },
    size: () => 0,
  };

  /** Adds an event `after` this many milliseconds, and gives its `seq`. */
  function add(body: EventBody, after = 1): number {
    const event = { ...body, seq: events.length + 1, t: folds.t + after };
    events.push(event);
    folds.push(event);
    return event.seq;
  }
  const frame = (from: Side, message: object, links: Links = {}, after?: number) =>
    add({ type: 'frame', conn: 1, from, text: JSON.stringify({ jsonrpc: '2.0', ...message }), ...links }, after);

  return {
    add,
    frame,
    store,
    call: (id: number, name: string, params: object = {}, links?: Links) =>
      frame('client', { id, method: 'tools/call', params: { name, ...params } }, links),
    reply: (id: number, result: object, after?: number) => frame('server', { id, result }, {}, after),
    views: createViews(folds, store),
    freshViews: () => createViews(folds, store),
  };
}

export const asking = (message: string) => ({
  resultType: 'input_required',
  inputRequests: { q: { method: 'elicitation/create', params: { message } } },
});
