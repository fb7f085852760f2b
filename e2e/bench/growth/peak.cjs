// Loaded ahead of Wirebench. Prints its peak memory as it exits, and when it is asked with SIGUSR2.
const { readFileSync, writeSync } = require('node:fs');

// On Linux, maxRSS starts at that of the process that forked this one.
const kilobytes = () =>
  process.platform === 'linux'
    ? /VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))?.[1]
    : process.resourceUsage().maxRSS;
const print = () => writeSync(2, `\npeak memory: ${kilobytes()} kB\n`);
process.on('exit', print).on('SIGUSR2', print);
