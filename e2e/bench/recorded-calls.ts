// Large recordings, written directly.
import { closeSync, openSync, writeSync } from 'node:fs';

/** The events of one call. `seq` is what its first will get. */
export type CallShape = (call: number, seq: number) => object[];

const frame = (from: string, message: object) => ({
  type: 'frame',
  from,
  text: JSON.stringify({ jsonrpc: '2.0', ...message }),
});
const request = (id: number, more?: object) =>
  frame('client', {
    id,
    method: 'tools/call',
    params: { name: 'work', arguments: { id }, ...more, _meta: { progressToken: id } },
  });
const result = (id: number) =>
  frame('server', { id, result: { content: [{ type: 'text', text: `The result of call ${id}` }] } });

export const bareCall: CallShape = (id) => [request(id), result(id)];

/** Ten events, with progress, a log message and a line of stderr. */
export const chattyCall: CallShape = (id) => [
  request(id),
  ...[1, 2, 3, 4, 5, 6].map((progress) =>
    frame('server', {
      method: 'notifications/progress',
      params: { progressToken: id, progress, total: 6, message: `Step ${progress} of call ${id}` },
    }),
  ),
  frame('server', { method: 'notifications/message', params: { level: 'info', data: `Finishing call ${id}` } }),
  { type: 'stderr', text: `call ${id} is done` },
  result(id),
];

/** A request, a question, its answer and the result. */
export const askingCall: CallShape = (call, seq) => {
  const [id, requestState] = [2 * call, `state-${call}`];
  const params = { message: `Which edition for order ${call}?`, requestedSchema: { type: 'object', properties: {} } };
  const inputRequests = { edition: { method: 'elicitation/create', params } };
  const inputResponses = { edition: { action: 'accept', content: {} } };
  return [
    request(id - 1),
    frame('server', { id: id - 1, result: { resultType: 'input_required', requestState, inputRequests } }),
    { ...request(id, { requestState, inputResponses }), continues: seq },
    result(id),
  ];
};

export function writeRecording(path: string, events: number, shape: CallShape): void {
  const target = { transport: 'stdio', command: 'node', args: ['server.js'], env: {} };
  const file = openSync(path, 'w');
  writeSync(file, `${JSON.stringify({ wirebench: 1, startedAt: new Date().toISOString(), target })}\n`);
  for (let call = 1, seq = 0; seq < events; call++) {
    const lines = shape(call, seq + 1).map((body) => JSON.stringify({ seq: ++seq, t: seq / 10, conn: 1, ...body }));
    writeSync(file, `${lines.join('\n')}\n`);
  }
  closeSync(file);
}
