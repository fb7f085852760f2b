import { EXIT } from './exit.ts';
import { HTTP_HELP } from './http-flags.ts';
import { SIGN_IN_HELP } from './sign-in.ts';
import { print } from './terminal.ts';

export const TARGET_HELP = `TARGET is one of:
  -- COMMAND ARGS...      start a stdio server; this comes last
  --url URL               an HTTP server
  --config FILE           a server in a host's config; --server NAME picks one
  --server NAME           a saved server
  --demo                  the built-in bookshop

Options:
  --env NAME[=VALUE]      give the server a variable; it inherits only basics
  --cwd DIR               start the server in this folder
  --header "Name: value"  send a header with every HTTP request
  --protocol REVISION     pin a revision, such as 2025-11-25 (default: auto)
  --timeout SECONDS       give up after this much silence (default: 60)
  --record FILE           record to this new file
  --json                  print one JSON document

For a config:
  --var NAME[=VALUE]      give a value that it asks for, or a variable it names
  --config-format HOST    whose it is, where the file does not say: claude-code,
                          claude-desktop, cursor, vscode, windsurf, gemini, zed,
                          codex, inspector, registry or wirebench

${HTTP_HELP}

${SIGN_IN_HELP}`;

export const ROUNDS_HELP = `When the server asks for input:
  --answer A              answer the next question: a form's content as JSON,
                          accept, decline or cancel; for sampling, the reply
  --root PATH_OR_URI      offer a root; repeat it for more
  --fresh                 send each retry to a new process or connection
  --fresh-url URL         send each retry to a second instance
On a terminal, questions that have no --answer are put to you.`;

const EXIT_HELP = `Exit codes: 0 fine, 1 the server said no, 2 wrong usage, 3 could not connect,
timed out or the server died, 4 an answer or credentials are needed.`;

export const MAIN_HELP = `Wirebench is a debugging workbench for MCP servers.

Usage:
  wirebench [TARGET] [--port N] [--no-open]      open the workbench
  wirebench RECORDING                            open a recording
  wirebench recordings [prune]                   list past recordings, or prune them
  wirebench list [KIND] TARGET                   list what a server offers
  wirebench call TOOL [name=value ...] TARGET    call a tool
  wirebench task [ID] [--cancel] TARGET          pick up a task, or list open ones
  wirebench read URI TARGET                      read a resource
  wirebench prompt NAME [name=value ...] TARGET  get a prompt
  wirebench send METHOD [--params JSON] TARGET   send any method
  wirebench check TARGET | RECORDING             say which rules a server breaks
  wirebench replay FILE TARGET                   test with saved or recorded calls
  wirebench load TOOL [name=value ...] TARGET    call a tool many times
  wirebench diff RECORDING RECORDING             compare catalogs and calls
  wirebench export RECORDING --out FILE          share it as html, har or otlp
  wirebench mock RECORDING [--port N]            serve a recording
  wirebench tap TARGET [--port N]                watch a real host’s traffic
  wirebench logout TARGET                        sign out of an HTTP server
  wirebench demo-server [--port N]               run the example server
  wirebench SUBCOMMAND --help, wirebench --version

Examples:
  wirebench --demo
  wirebench -- node build/server.js
  wirebench list tools --url http://localhost:3000/mcp
  wirebench list tools --config .vscode/mcp.json --server notes
  wirebench call search_titles query=lighthouse --demo`;

export function showHelp(...sections: string[]): number {
  print([...sections, EXIT_HELP].join('\n\n'));
  return EXIT.fine;
}
