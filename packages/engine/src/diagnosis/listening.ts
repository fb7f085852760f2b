// An HTTP server that was started as stdio says where it listens, and then never answers.
import type { Connection } from '../connection.ts';

const CHECK_MS = 1000;
const QUIET_CHECKS = 3;
const KEPT_LINES = 40;

/** The last lines of a process that are not frames, masked, and what it has written to stdout. */
export function startUpOutput({ recorder, conn }: Connection): { text: string; stdout: boolean; frames: boolean } {
  const lines: string[] = [];
  let [stdout, frames] = [false, false];
  for (let seq = recorder.folds.seq; seq > 0 && lines.length < KEPT_LINES; seq--) {
    const event = recorder.read(seq);
    if (!('conn' in event) || event.conn !== conn) continue;
    if (event.type === 'spawn') break;
    if (event.type === 'stderr' || event.type === 'noise') lines.unshift(event.text.slice(0, 1000));
    stdout ||= event.type === 'noise';
    frames ||= event.type === 'frame' && event.from === 'server';
  }
  return { text: lines.join('\n'), stdout, frames };
}

/** Ends the wait for a server that has announced a port and gone quiet. Gives a function that stops watching. */
export function watchForListening(current: () => Connection | undefined): () => void {
  let [last, quiet] = ['', 0];
  const check = async () => {
    const connection = current();
    if (!connection) return;
    const { text, frames } = startUpOutput(connection);
    quiet = text === last && !frames ? quiet + 1 : 0;
    last = text;
    if (quiet !== QUIET_CHECKS) return;
    const announced = (await import('./clues.ts')).announcedUrl(text);
    if (!announced || quiet < 0) return;
    connection.dropOpening({
      kind: 'transport',
      cause: 'listens',
      elsewhere: announced.url,
      message: 'The server opened an HTTP port and does not answer on stdin, so it seems to be an HTTP server.',
    });
  };
  const timer = setInterval(() => void check(), CHECK_MS).unref();
  return () => {
    quiet = -1;
    clearInterval(timer);
  };
}
