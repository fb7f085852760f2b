import { expect, it } from 'vitest';
import { guessName } from './guess-name.ts';

it.for([
  ['node script', ['/usr/bin/node', '--no-warnings', '-e', 'require("./a/b").serve()']],
  ['python3 script', ['uv', 'run', 'python3', '-c', 'import shop; shop.run()']],
  ['bash script', ['bash', '-lc', 'cd /srv && exec ./shop']],
  ['shop.js', ['node', 'shop.js', '-c', 'shop.conf']],
  ['shop', ['node', 'C:\\code\\shop\\dist\\index.js']],
  ['index.js', ['node', './dist/index.js']],
  ['shop', ['python', '-m', 'shop']],
  ['server-everything', ['cmd', '/c', 'npx', '-y', '@modelcontextprotocol/server-everything']],
  ['weather.py', ['env', 'LEVEL=3', 'uv', '--directory', '/srv/code', 'run', 'weather.py']],
  ['shop-server', ['docker', 'run', '-i', '-e', 'TOKEN', '-v', '/a:/b', 'example.com/org/shop-server']],
  ['demo-server', ['node', '/opt/dist/wirebench.js', 'demo-server']],
  ['node', ['node']],
] as const)('calls a server %s when it is started as %j', ([name, [command, ...args]]) =>
  expect(guessName({ transport: 'stdio', command, args: [...args], env: {} })).toBe(name),
);
