// The server shares the tap's process group, as it would the host's, so it needs only the signals that the tap alone got.
import { type ChildProcess, spawn } from 'node:child_process';

const WINDOWS = process.platform === 'win32';
const NAMES = WINDOWS ? ['INT', 'TERM', 'HUP'] : ['INT', 'TERM', 'HUP', 'QUIT', 'USR1', 'USR2'];
export const SIGNALS = NAMES.map((name) => `SIG${name}` as NodeJS.Signals);

// A shell in the same group, which reads the name of each signal that the tap got. One that it got too was the group's.
// Its input ends when the tap is killed outright, which the tap could not pass on. `woken` tells a trap from that end.
const WATCHDOG = `
for name in ${NAMES.join(' ')}; do eval "$name=0"; trap "woken=1 $name=\\$(($name + 1))" $name; done
while woken= name=; read -r name || [ "$woken" ]; do
  [ "$name" ] || continue
  if [ $(($name)) -gt 0 ]; then : $(($name -= 1)); else kill -s "$name" "$1"; fi
done
kill -s KILL "$1"`;

export interface SignalRelay {
  pass(signal: NodeJS.Signals): void;
  /** The server has exited, so its process id may soon be another's. */
  close(): void;
}

export function relaySignals(server: ChildProcess): SignalRelay {
  const shell = WINDOWS
    ? undefined
    : spawn('/bin/sh', ['-c', WATCHDOG, 'wirebench-watchdog', String(server.pid)], {
        env: {},
        stdio: ['pipe', 'ignore', 'ignore'],
      }).on('error', () => {});
  shell?.stdin.on('error', () => {});
  return {
    pass(signal) {
      if (shell?.pid !== undefined && shell.stdin.writable) shell.stdin.write(`${signal.slice('SIG'.length)}\n`);
      else server.kill(signal);
    },
    close: () => void shell?.kill('SIGKILL'),
  };
}
