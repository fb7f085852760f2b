import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { asObject, asString, META } from '@wirebench/wire';
import type { Request } from '../serving/request.ts';
import { TOOLS as UNRULY } from '../unruly/tools.ts';

const QUESTION = {
  method: 'elicitation/create',
  params: { message: 'Your name?', requestedSchema: { type: 'object', properties: { name: { type: 'string' } } } },
};

/** Is killed outright, once what it has written has left. */
export function die(): void {
  console.error('last words');
  setTimeout(() => process.kill(process.pid, 'SIGKILL'), 30);
}

const opening = ({ id, channel }: Request) =>
  `${channel.wrapping[0]}{"jsonrpc":"2.0","id":${id},"result":{"content":[{"type":"text","text":"`;
const CLOSING = '"}]}}';

function finish({ channel }: Request): void {
  channel.write(CLOSING + channel.wrapping[1]);
  channel.end();
}

/** Writes as fast as the stream takes it, and still hears its requests. */
async function pour(stream: NodeJS.WriteStream, text: string): Promise<never> {
  for (const bytes = Buffer.from(text); ; ) await (stream.write(bytes) ? setImmediate() : once(stream, 'drain'));
}

let calls = 0;

export const TOOLS: Record<string, ((request: Request) => void | Promise<void>) | undefined> = {
  echo: UNRULY.echo,
  nested: UNRULY.nested,
  stall: UNRULY.stall,
  /** Answers late, with how often it has been called. */
  count: async (request) => request.say(`call ${await sleep(300, ++calls)}`),

  dies_before_reply: die,
  dies_mid_frame(request) {
    request.channel.write(`${opening(request)}half a rep`);
    die();
  },
  ends_mid_frame(request) {
    request.channel.write(`${opening(request)}half a rep`);
    request.channel.end();
  },
  dies_between_rounds(request) {
    if (request.params.requestState) die();
    else request.result({ resultType: 'input_required', requestState: 'one' });
  },
  dies_asking(request) {
    if (!asObject(request.params._meta)[META.revision]) void request.ask(QUESTION);
    else if (request.params.inputResponses) return request.say('answered');
    else request.result({ resultType: 'input_required', inputRequests: { name: QUESTION } });
    die();
  },
  dies_in_task: (request) =>
    request.result({ resultType: 'task', taskId: 'job', status: 'working', ttlMs: null, pollIntervalMs: 0 }),

  /** A frame of exactly `bytes` bytes, whose text repeats `unit`. */
  sized(request) {
    const { channel, args } = request;
    const unit = asString(args.unit) ?? 'x';
    const piece = Buffer.from(unit.repeat(2 ** 16));
    let left = Number(args.bytes) - opening(request).length + channel.wrapping[0].length - CLOSING.length;
    channel.write(opening(request));
    for (; left >= piece.length; left -= piece.length) channel.write(piece);
    channel.write('x'.repeat(left));
    finish(request);
  },
  not_utf8(request) {
    const bytes = Buffer.from('caf\xe9 \xff', 'latin1');
    process.stderr.write(Buffer.concat([bytes, Buffer.from('\n')]));
    request.channel.write(Buffer.concat([Buffer.from(opening(request)), bytes]));
    finish(request);
  },
  /** Sends `pieces` of its text one by one, or never comes to the end. */
  async drips(request) {
    const { pieces = Infinity, bytes = 1, ms } = request.args;
    request.channel.write(opening(request));
    for (let count = 0; count < Number(pieces); count++) {
      request.channel.write('x'.repeat(Number(bytes)));
      await (ms ? sleep(Number(ms)) : setImmediate());
    }
    finish(request);
  },
  endless_line(request) {
    request.channel.write(opening(request));
    return pour(process.stdout, 'x'.repeat(2 ** 16));
  },
  endless_stderr(request) {
    void pour(process.stderr, (asString(request.args.text) ?? 'the same complaint, over and over\n').repeat(1000));
    request.say('pouring');
  },
  /** Writes the numbers up to `lines` to one of its streams, and then answers. */
  chatters(request) {
    const text = Array.from({ length: Number(request.args.lines) }, (_, line) => `${line}\n`).join('');
    process[request.args.stream === 'stdout' ? 'stdout' : 'stderr'].write(text, () => request.say('done'));
  },
  flood(request) {
    for (let step = 1; step <= Number(request.args.text); step++) request.progress(step, 'flooding');
    request.say('the flood is over');
  },
  /** Leaves a process that is in a session of its own, and an orphan from its first moment. */
  async daemon(request) {
    const script = 'setsid sleep 120 & echo $!';
    const { stdout } = spawn('/bin/sh', ['-c', script], { stdio: ['ignore', 'pipe', 'inherit'] });
    request.say(`daemon ${String(await once(stdout, 'data')).trim()}`);
  },
};
