// What a server's own words at start-up give away.
import { stripVTControlCharacters } from 'node:util';

const linesOf = (output: string) => stripVTControlCharacters(output).split('\n');

const COMPLAINT =
  /\benv(iron(ment)?)?\b|not (been )?(set|defined|provided|configured|found|specified)|unset|missing|required|must (be|set|provide)|please (set|provide)|KeyError/i;
const NOT_A_VARIABLE = /^(ERR_\w+|MODULE_NOT_FOUND|(FATAL|INTERNAL|CONFIG)_ERROR|NODE_ENV)$/;

/** The variables that a server's output says it lacks. */
export function missingVariables(output: string, given: Record<string, string>): string[] {
  const lines = linesOf(output);
  const names = lines.flatMap((line, index) => {
    // Pydantic's settings name the field on the line before.
    if (/^\s+Field required/.test(line)) return /^\w+$/.exec(lines[index - 1] ?? '')?.[0].toUpperCase() ?? [];
    if (!COMPLAINT.test(line)) return [];
    // A list may follow a heading, one name a line.
    const rest = line.trimEnd().endsWith(':') ? lines.slice(index + 1, index + 8) : [];
    const text = [line, ...rest.filter((each) => /^\W*[A-Z][A-Z\d_]+\b/.test(each))].join(' ');
    const plain = /(?<=variable:? |KeyError: |env\.)['"`$]?([A-Z]{3,})\b|\b([A-Z]{3,})\b(?=['"`]? (?:env|is not set))/g;
    return [
      ...(text.match(/(?<![\w/-])[A-Z][A-Z\d]*(?:_[A-Z\d]+)+(?![\w/])/g) ?? []),
      ...[...text.matchAll(plain)].map((match) => match[1] ?? match[2] ?? ''),
    ];
  });
  return [...new Set(names)].filter((name) => !NOT_A_VARIABLE.test(name) && !given[name]).slice(0, 5);
}

const ANNOUNCES = /listen|running|serving|started|starting|ready|available|endpoint|server url/i;
// Many stdio servers open a port for something else.
const SIDE_DOOR = /oauth|callback|authori[sz]|dashboard|debugger|inspector|metrics|health|stdio|connect(ing|ed) to/i;
const LOCAL_URL = /\b(https?):\/\/(localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1?\]):(\d{2,5})(\/[\w./-]*\w\/?)?/;
const PORT = /(?:\bport:? ?|(?:localhost|127\.0\.0\.1|0\.0\.0\.0|\s):)(\d{2,5})\b/i;

/** The URL at which a server's output says that it serves HTTP, with the line that says so. */
export function announcedUrl(output: string): { url: string; line: string } | undefined {
  const lines = linesOf(output);
  if (lines.some((line) => /\bstdio\b/i.test(line))) return undefined;
  const path = /\bsse\b/i.test(output) && !/streamable|\/mcp\b/i.test(output) ? '/sse' : '/mcp';
  const found = lines.flatMap((line) => {
    if (!ANNOUNCES.test(line) || SIDE_DOOR.test(line)) return [];
    const [, scheme = 'http', host = '', port = PORT.exec(line)?.[1], own] = LOCAL_URL.exec(line) ?? [];
    const name = host === '127.0.0.1' ? host : 'localhost';
    return port === undefined ? [] : { url: `${scheme}://${name}:${port}${own ?? path}`, line: line.trim(), own };
  });
  const best = found.find(({ own }) => own) ?? found[0];
  return best && { url: best.url, line: best.line };
}

const KNOWN: [RegExp, string][] = [
  [
    /Cannot find (module|package)|can't open file|No such file or directory/i,
    'Check the path and the working folder, and that the server has been built and its dependencies installed.',
  ],
  [
    /ModuleNotFoundError|No module named/,
    'Install the server’s dependencies for this Python, or name the Python of its virtual environment.',
  ],
  [
    /\bE404\b|not found in the package registry|No matching distribution/i,
    'The package was not found. Check its name and version.',
  ],
  [
    /EADDRINUSE|address already in use/i,
    'The server opens a port that is taken. If it is already running there, connect to its URL; else stop what holds the port.',
  ],
  [/Cannot connect to the Docker daemon|docker daemon is not running/i, 'Start Docker.'],
  [
    /^\s*usage:|unknown (option|argument|command)|unrecognized arguments/im,
    'The server did not accept its arguments. Compare them with its usage.',
  ],
];

/** The fix for a well-known last word, with the line that has it. */
export function knownEnding(output: string): { fix: string; line: string } | undefined {
  const lines = linesOf(output);
  for (const [pattern, fix] of KNOWN) {
    const line = lines.find((each) => pattern.test(each));
    if (line !== undefined) return { fix, line: line.trim() };
  }
  return undefined;
}
