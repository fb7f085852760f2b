import { Mock, MockSession } from '@wirebench/engine';
import { countOf } from '@wirebench/wire';
import { EXIT, UsageError } from '../cli/exit.ts';
import { atMostOne, parseFlags, parsePort, SHARED_FLAGS } from '../cli/flags.ts';
import { print, tell } from '../cli/terminal.ts';
import { createMockServer, MOCK_PATH } from '../mock/http.ts';
import { serveMockOnStdio } from '../mock/stdio.ts';
import { listen } from '../server/listen.ts';

const HELP = `Usage: wirebench mock RECORDING [--port N]

Runs an MCP server that answers from a recording, for clients of both eras: on
stdio, or with --port over HTTP on this machine. --port 0 picks a free port.
Nothing that the recording names is run or contacted. With --port and --json,
the address is printed as {"url": ...}.

A request matches a recorded one with the same method and params. Key order,
_meta and the spelling of numbers do not count, and a mask matches any value.
Round trips branch by the answers given. A call that was recorded several times
gets its replies in order, and then the last again; a list gets its latest.
A miss is an error that names the nearest recorded call.

Examples:
  wirebench mock run.jsonl --port 3000
  wirebench list tools -- wirebench mock run.jsonl`;

export async function run(argv: string[]): Promise<number> {
  const {
    flags,
    operands,
    command = [],
  } = parseFlags(argv, { port: { type: 'string' }, json: SHARED_FLAGS.json, help: SHARED_FLAGS.help });
  if (flags.help) {
    print(HELP);
    return EXIT.fine;
  }
  const path = atMostOne([...operands, ...command]);
  if (path === undefined) throw new UsageError('mock needs a recording: wirebench mock RECORDING [--port N].');
  const port = flags.port === undefined ? undefined : parsePort(flags.port);
  const mock = await Mock.open(path);
  const url =
    port === undefined ? undefined : `http://127.0.0.1:${await listen(createMockServer(mock, tell), port)}${MOCK_PATH}`;
  tell(`Wirebench mock: answering from ${path}, which holds ${countOf(mock.requests.calls.all.length, 'call')}.`);
  for (const kind of mock.unlisted)
    tell(`Wirebench mock: the list of ${kind} was not recorded, so it is inferred from the calls.`);
  if (url) print(flags.json ? JSON.stringify({ url }) : url);
  else await serveMockOnStdio(new MockSession(mock, tell));
  return EXIT.fine;
}
