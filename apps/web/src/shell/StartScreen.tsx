import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { Refusal } from '../ui/Refusal.tsx';
import { addServer } from './addServer.ts';

export function StartScreen() {
  const [line, setLine] = useState('');
  const add = useMutation({ mutationFn: addServer });
  return (
    <div className="start stack">
      <h2>Connect to an MCP server</h2>
      <p className="muted">See what it offers, call it, and read every byte that crosses the wire.</p>
      <form
        className="row"
        onSubmit={(event) => {
          event.preventDefault();
          add.mutate(line);
        }}
      >
        <input
          className="input mono"
          aria-label="Command line or URL"
          placeholder="Command line or URL"
          autoFocus
          spellCheck={false}
          value={line}
          onChange={(event) => setLine(event.target.value)}
          onPaste={(event) => {
            // A single-line box would turn a continued line's break into an escaped space.
            const pasted = event.clipboardData.getData('text');
            if (!pasted.includes('\n')) return;
            event.preventDefault();
            const box = event.currentTarget;
            box.setRangeText(
              pasted.replace(/\\\r?\n/g, '').replace(/\r?\n/g, ' '),
              box.selectionStart ?? 0,
              box.selectionEnd ?? 0,
              'end',
            );
            setLine(box.value);
          }}
        />
        <button type="submit" className="button primary" disabled={add.isPending}>
          Connect
        </button>
      </form>
      <Refusal error={add.error} />
      <dl className="facts small muted">
        <dt>A command</dt>
        <dd className="mono">npx -y @modelcontextprotocol/server-everything</dd>
        <dt>With variables</dt>
        <dd className="mono">API_KEY=… node build/server.js</dd>
        <dt>A URL</dt>
        <dd className="mono">http://localhost:3000/mcp</dd>
      </dl>
      <div className="start-demo row">
        <p className="grow">
          <b>No server at hand?</b>{' '}
          <span className="muted">The bookshop has tools, resources, a prompt and questions to answer.</span>
        </p>
        <button type="button" className="button" disabled={add.isPending} onClick={() => add.mutate(undefined)}>
          Open the demo server
        </button>
      </div>
    </div>
  );
}
