import { expect, test } from 'vitest';
import { announcedUrl, missingVariables } from './clues.ts';

test.for<[string, string[]]>([
  ['Error: BRAVE_API_KEY environment variable is required', ['BRAVE_API_KEY']],
  ['Please set SLACK_BOT_TOKEN and SLACK_TEAM_ID environment variables', ['SLACK_BOT_TOKEN', 'SLACK_TEAM_ID']],
  ["    raise KeyError(key) from None\nKeyError: 'TOKEN'", ['TOKEN']],
  ['\u001b[31mFATAL: GITHUB_PERSONAL_ACCESS_TOKEN not set\u001b[0m', ['GITHUB_PERSONAL_ACCESS_TOKEN']],
  ['Missing required settings:\n  - DB_HOST\n  - DB_USER\nBye', ['DB_HOST', 'DB_USER']],
  ['1 validation error for Settings\napi_key\n  Field required [type=missing]', ['API_KEY']],
  ['GIVEN_KEY and OTHER_KEY must be set', ['OTHER_KEY']],
  ["Error [ERR_MODULE_NOT_FOUND]: package not found\n  code: 'MODULE_NOT_FOUND'", []],
  ['Using LOG_LEVEL=debug\nSegmentation fault', []],
  ['missing file /opt/MY_APP/config', []],
])('%j lacks %j', ([output, names]) => {
  expect(missingVariables(output, { GIVEN_KEY: 'x' })).toEqual(names);
});

test.for<[string, string | undefined]>([
  ['MCP Streamable HTTP Server listening on port 3001', 'http://localhost:3001/mcp'],
  ['Starting SSE server...\nServer is running on port 3001', 'http://localhost:3001/sse'],
  ['INFO:     Uvicorn running on http://0.0.0.0:8000 (Press CTRL+C to quit)', 'http://localhost:8000/mcp'],
  [
    'Uvicorn running on http://127.0.0.1:8000\nServer URL: http://127.0.0.1:8000/api/mcp/.',
    'http://127.0.0.1:8000/api/mcp/',
  ],
  ['2026/08/01 12:30:45 listening on :8080', 'http://localhost:8080/mcp'],
  ['OAuth callback server running at http://127.0.0.1:3334', undefined],
  ['Debugger listening on ws://127.0.0.1:9229/abc', undefined],
  ['Web UI running on port 4000\nMCP server running on stdio', undefined],
  ['12:30:45 Starting up', undefined],
])('%j announces %j', ([output, url]) => {
  expect(announcedUrl(output)?.url).toBe(url);
});
