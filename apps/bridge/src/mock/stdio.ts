import { once } from 'node:events';
import { LineSplitter, MockError, type MockSession } from '@wirebench/engine';
import { INVALID_REQUEST, LIMITS } from '@wirebench/wire';

const send = (frame: string) => void process.stdout.write(`${frame}\n`);

/** Serves until stdin ends. Replies that are under way then still go out. */
export async function serveMockOnStdio(session: MockSession): Promise<void> {
  const lines = new LineSplitter(
    LIMITS.frameBytes,
    (line) => {
      const text = line.toString().trim();
      if (text !== '') void session.receive(text, { send }).then((reply) => reply && send(reply.text));
    },
    () => {
      send(new MockError(INVALID_REQUEST, 'the frame is past the limit of 256 MiB.').frame('null'));
      return 'drop';
    },
  );
  await once(
    process.stdin.on('data', (chunk: Buffer) => lines.push(chunk)),
    'end',
  );
  lines.end();
}
