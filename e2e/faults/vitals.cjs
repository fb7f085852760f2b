// Loaded into Wirebench. It tells the peak memory at the exit, and on SIGUSR2 what is held after a collection.
const { readdirSync, readFileSync } = require('node:fs');

process.on('exit', () => console.error(`peak ${process.resourceUsage().maxRSS * 1024}`));

process.on('SIGUSR2', () => {
  global.gc?.();
  const vitals = {
    heap: process.memoryUsage().heapUsed,
    files: readdirSync('/proc/self/fd').length,
    children: readFileSync(`/proc/self/task/${process.pid}/children`, 'utf8').split(' ').length - 1,
    handles: process.getActiveResourcesInfo().length,
  };
  console.error(`vitals ${JSON.stringify(vitals)}`);
});
