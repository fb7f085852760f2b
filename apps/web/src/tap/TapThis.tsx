import { useQuery } from '@tanstack/react-query';
import type { TapSnippet } from '@wirebench/wire';
import { source } from '../source/live.ts';
import { CopyButton } from '../ui/CopyButton.tsx';
import { Refusal } from '../ui/Refusal.tsx';
import { Visible } from '../viewer/Visible.tsx';
import './tap.css';

function instruction({ kind, file = 'the host’s config' }: TapSnippet): string {
  if (kind === 'new') return 'Add this to the config of the host that you want to watch.';
  return kind === 'entry'
    ? `In ${file}, change this server’s entry to the one below.`
    : `In ${file}, change only this in the server’s entry. The rest holds secrets, and stays as it is.`;
}

function Step({ what, label, text }: { what: string; label: string; text: string }) {
  return (
    <>
      <p className="row">
        <span className="grow">
          <Visible text={what} />
        </span>
        <CopyButton label={`Copy the ${label}`} text={() => text} />
      </p>
      <pre role="group" aria-label={`The ${label}`}>
        <Visible text={text} />
      </pre>
    </>
  );
}

/** What to change in a host's config so that it reaches this server through a tap. */
export function TapThis({ listed }: { listed: string }) {
  const { data: snippet, error } = useQuery({
    queryKey: ['tap-snippet', listed],
    queryFn: () => source.ask('tapSnippet', { listed }),
  });
  if (!snippet) return <Refusal error={error} />;
  return (
    <section className="stack tap-this" aria-label="Tap this server">
      {snippet.run && <Step what="Run this, and leave it running." label="command" text={snippet.run} />}
      <Step what={instruction(snippet)} label="snippet" text={snippet.text} />
      {snippet.masked && <p className="warn">Where it says [masked], keep your own value.</p>}
      <p className="small muted">
        Then restart the server in the host, and its traffic appears here as a tab. Wirebench does not edit the file.
      </p>
    </section>
  );
}
