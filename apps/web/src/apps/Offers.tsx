import { useMutation } from '@tanstack/react-query';
import { ResultView } from '../content/ResultView.tsx';
import { ask, useServerId } from '../source/hooks.ts';
import { showRow } from '../traffic/showRow.ts';
import { Refusal } from '../ui/Refusal.tsx';
import type { Recorded } from './channel.ts';

/** Both kinds of offer have the content of a tool's result. */
function Offer({ title, recorded: { seq, text } }: { title: string; recorded: Recorded }) {
  const server = useServerId();
  const add = useMutation({ mutationFn: () => ask(server, 'attachFromApp', { seq }) });
  return (
    <li className="stack">
      <p className="row small muted">
        {title}
        <button type="button" className="link push" onClick={() => showRow(seq)}>
          Show in the traffic
        </button>
      </p>
      <ResultView method="tools/call" text={text} path={['params']} />
      <p className="row small muted">
        <button type="button" className="link" onClick={() => add.mutate()}>
          {add.isSuccess ? 'Add again' : 'Add to the conversation'}
        </button>
        <output>{add.isSuccess && 'Added in the Host view.'}</output>
      </p>
      <Refusal error={add.error} />
    </li>
  );
}

/** What a host would put before its model. */
export function Offers({ messages, context }: { messages: Recorded[]; context?: Recorded }) {
  if (messages.length === 0 && !context) return null;
  return (
    <ul className="app-offers stack" aria-label="Offered to the model">
      {context && <Offer key={context.seq} title="Context for the model’s next turn" recorded={context} />}
      {messages.map((message) => (
        <Offer key={message.seq} title="A message for the conversation" recorded={message} />
      ))}
    </ul>
  );
}
