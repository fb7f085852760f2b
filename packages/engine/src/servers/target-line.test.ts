import { homedir } from 'node:os';
import { shellLine } from '@wirebench/wire';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../refusal.ts';
import { parseTargetLine, splitWords } from './target-line.ts';

const DOCKER = ['docker', 'run', '-i', 'mcp/git'];

test.each([
  ['npx -y @scope/server@latest', ['npx', '-y', '@scope/server@latest']],
  ['  $ uvx mcp-server-git\n', ['uvx', 'mcp-server-git']],
  ['> node index.js', ['node', 'index.js']],
  ['`node index.js`', ['node', 'index.js']],
  ['```bash\n# Start it\nnode index.js\n```', ['node', 'index.js']],
  ['node index.js  # don’t use "sudo"', ['node', 'index.js']],
  ['docker run \\\n  -i \\\r\n  mcp/git', DOCKER],
  ['docker run \\  \n  -i\\\n  mcp/git \\', DOCKER],
  ['docker run \\   -i \\   mcp/git', DOCKER],
  [`fs "/My Files" '/a b' /c\\ d “/e f” ‘/g h’ ""`, ['fs', '/My Files', '/a b', '/c d', '/e f', '/g h', '']],
  ['fs a\\ #b it’s', ['fs', 'a #b', 'it’s']],
  ['fs ~/Desktop "~/x" a~', ['fs', `${homedir()}/Desktop`, '~/x', 'a~']],
  ['s --config "{\\"a\\":\\"\\$b\\"}" \'{"c":"$d"}\'', ['s', '--config', '{"a":"$b"}', '{"c":"$d"}']],
  ['npx mcp-remote https://h.example/?a=1&b=2#c', ['npx', 'mcp-remote', 'https://h.example/?a=1&b=2#c']],
  ['uv run --with mcp[cli] s.py', ['uv', 'run', '--with', 'mcp[cli]', 's.py']],
  ["sh -c 'cd s && node .'", ['sh', '-c', 'cd s && node .']],
])('%j is a command', (line, [command, ...args]) => {
  expect(parseTargetLine(line)).toEqual({ transport: 'stdio', command, args, env: {} });
});

test('leading assignments are variables, and later ones are arguments', () => {
  expect(parseTargetLine('KEY="a b=c" DB=~/db EMPTY= node s.js X=1')).toEqual({
    transport: 'stdio',
    command: 'node',
    args: ['s.js', 'X=1'],
    env: { KEY: 'a b=c', DB: `${homedir()}/db`, EMPTY: '' },
  });
});

test.each([
  ['https://h.example/mcp?a=1&b=$c', 'https://h.example/mcp?a=1&b=$c'],
  ['"https://h.example/mcp"', 'https://h.example/mcp'],
  ['<https://h.example/mcp>', 'https://h.example/mcp'],
  ['localhost:3000/mcp', 'http://localhost:3000/mcp'],
])('%j is a URL', (line, url) => expect(parseTargetLine(line)).toEqual({ transport: 'http', url, headers: [] }));

test.each([
  ['', 'Type the command'],
  ['KEY=1', 'Type the command'],
  ['node "s.js', 'quote at character 6'],
  ['cd s && node .', '"&&" needs a shell'],
  ['node . 2>/dev/null', '">" needs a shell'],
  ['fs $HOME', 'needs a shell'],
  ['fs "\\\\$(pwd)"', 'needs a shell'],
  ['KEY=<your-key> node .', '<your-key> is a placeholder'],
  ['npm install\nnpm start', 'more than one command'],
  ['{ "mcpServers": {} }', 'JSON settings'],
  ['"git": { "command": "uvx" }', 'JSON settings'],
  ['https://h.example/mcp --header x', 'URL alone'],
  ['postgres://me:hunter2@db/x', /^That is not an http or https URL\.$/],
])('%j is refused', (line, why) => {
  expect(() => parseTargetLine(line)).toThrow(why);
  expect(() => parseTargetLine(line)).toThrow(Refusal);
});

test('on Windows a backslash is part of a path, and ^ or ` continues a line', () => {
  expect(splitWords('"C:\\Program Files\\node.exe" ^\r\n C:\\s\\ `\n \\\\host\\x', true)).toEqual([
    'C:\\Program Files\\node.exe',
    'C:\\s\\',
    '\\\\host\\x',
  ]);
});

test('a line that Wirebench wrote splits into the same words', () => {
  const word = fc.string({ unit: fc.constantFrom(...Array.from('a=~#$\\\'"“’`;&< \n')) });
  fc.assert(
    fc.property(fc.array(word), (words) => {
      expect(splitWords(shellLine(words), false)).toEqual(words);
    }),
    { seed: 1, numRuns: 500 },
  );
});
