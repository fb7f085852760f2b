import './start.css';
import { useMutation } from '@tanstack/react-query';
import { type ConfigSource, type FormOrigin, isConfigText } from '@wirebench/wire';
import { type DragEvent, useState } from 'react';
import { openFiles, seemsRecording } from '../recordings/openFile.ts';
import { GrowingBox } from '../servers/GrowingBox.tsx';
import { source } from '../source/live.ts';
import { startTour } from '../tour/progress.ts';
import { deferred } from '../ui/deferred.tsx';
import { Refusal } from '../ui/Refusal.tsx';
import { addServer } from './addServer.ts';
import { showServer } from './openServers.ts';

const ServerLists = deferred(async () => (await import('../servers/ServerLists.tsx')).ServerLists);
const ServerEditor = deferred(async () => (await import('../servers/ServerEditor.tsx')).ServerEditor);

/** Starts a snippet's server if there is nothing to choose or to ask. Gives whether it did. */
async function startSnippet(text: string): Promise<boolean> {
  const [only, other] = (await source.ask('readConfig', { text })).servers;
  // The notes name the files and secrets that it would be given, which the person should see first.
  if (!only?.target || other || only.unclear.length + only.needs.length + only.notes.length > 0) return false;
  const opened = await source.ask('openListed', { listed: only.id });
  if ('server' in opened) await showServer(opened.server);
  return 'server' in opened;
}

async function droppedText(file: File): Promise<string> {
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`${file.name} is not UTF-8 text. Save it as UTF-8.`);
  }
}

export function StartScreen() {
  const [line, setLine] = useState('');
  const [config, setConfig] = useState<ConfigSource>();
  const [editing, setEditing] = useState<FormOrigin>();
  const [dropping, setDropping] = useState(false);
  const add = useMutation({
    mutationFn: async (given: string | File | undefined) => {
      if (given instanceof File) setConfig({ path: given.name, text: await droppedText(given) });
      else if (given === undefined || !isConfigText(given)) await addServer(given);
      else if (!(await startSnippet(given))) setConfig({ text: given });
    },
  });
  // Read first, so that a mistake in a snippet is named under its box.
  const setUp = useMutation({
    mutationFn: (text: string) => source.ask('readConfig', { text }),
    onSuccess: (_, text) => setConfig({ text }),
  });
  function drag(event: DragEvent, over: boolean) {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    setDropping(over);
    if (event.type === 'drop') void take([...event.dataTransfer.files]);
  }
  async function take(files: File[]) {
    const [first] = files;
    if (first && (await seemsRecording(first).catch(() => false))) await openFiles(files);
    else if (first) add.mutate(first);
  }
  return (
    <div
      className="start-screen"
      data-dropping={dropping}
      onDragOver={(event) => drag(event, true)}
      onDragLeave={(event) => drag(event, false)}
      onDrop={(event) => drag(event, false)}
    >
      <div className="start stack">
        <h2>Connect to an MCP server</h2>
        <p className="muted">See what it offers, call it, and read every byte that crosses the wire.</p>
        <form
          className="start-add row"
          onSubmit={(event) => {
            event.preventDefault();
            // The editor has a Connect of its own, and this one would leave its settings behind.
            if (!editing) add.mutate(line);
          }}
        >
          <GrowingBox
            aria-label="Command line or URL"
            placeholder="Command line, URL or JSON snippet"
            autoFocus
            value={line}
            onText={setLine}
          />
          <button
            type="submit"
            className={editing ? 'button' : 'button primary'}
            disabled={add.isPending || editing !== undefined}
          >
            Connect
          </button>
          <button
            type="button"
            className="button"
            title="Add variables, headers and the like, or save this server"
            aria-expanded={editing !== undefined}
            onClick={() => {
              add.reset();
              setUp.reset();
              if (isConfigText(line)) setUp.mutate(line);
              else setEditing(editing ? undefined : { line: line.trim() === '' ? undefined : line });
            }}
          >
            Set up…
          </button>
        </form>
        <Refusal error={add.isIdle ? setUp.error : add.error} />
        {editing ? (
          <ServerEditor origin={editing} onClose={() => setEditing(undefined)} />
        ) : (
          <dl className="facts small muted">
            <dt>A command</dt>
            <dd className="mono">API_KEY=… npx -y @modelcontextprotocol/server-everything</dd>
            <dt>A URL</dt>
            <dd className="mono">http://localhost:3000/mcp</dd>
            <dt>A snippet</dt>
            <dd className="mono">{'{ "mcpServers": { "git": { "command": "uvx", "args": ["mcp-server-git"] } } }'}</dd>
          </dl>
        )}
        <div className="start-demo row">
          <p className="grow">
            <b>No server at hand?</b>{' '}
            <span className="muted">The bookshop has tools, resources, a prompt and questions.</span>
          </p>
          <button type="button" className="button" disabled={add.isPending} onClick={() => add.mutate(undefined)}>
            Open the demo server
          </button>
        </div>
        <div className="row">
          <p className="grow">
            <b>New to MCP?</b> <span className="muted">Ten short steps, each really run against the bookshop.</span>
          </p>
          <button type="button" className="button" onClick={startTour}>
            Take the tour
          </button>
        </div>
        <ServerLists config={config} onConfig={setConfig} />
      </div>
    </div>
  );
}
