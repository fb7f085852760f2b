// A server that ignores SIGTERM and the end of its stdin, with descendants that do too. It names them all on stderr.
import { spawn } from 'node:child_process';
import { once } from 'node:events';

// They give up by themselves in the end, so that a failing test leaves nothing behind for long.
const SECONDS = 120;

async function childAndGrandchild(detached: boolean): Promise<string> {
  const script = `trap '' TERM HUP INT; sleep ${SECONDS} & echo $$ $!; wait`;
  const child = spawn('/bin/sh', ['-c', script], { detached, stdio: ['ignore', 'pipe', 'inherit'] });
  return String(await once(child.stdout, 'data')).trim();
}

process.on('SIGTERM', () => {});
setTimeout(() => process.exit(), SECONDS * 1000);
console.error(`family ${process.pid} ${await childAndGrandchild(false)} ${await childAndGrandchild(true)}`);
await import('./leaky.ts');
