import { rootSpan, spanAt } from '@wirebench/wire';
import { useMemo } from 'react';
import { ResultView } from '../content/ResultView.tsx';
import { showRow } from '../traffic/showRow.ts';
import type { Recorded } from './channel.ts';

/** Both kinds of offer have the content of a tool's result. */
function Offer({ title, recorded: { seq, text } }: { title: string; recorded: Recorded }) {
  const span = useMemo(() => spanAt(text, ['params']) ?? rootSpan(text), [text]);
  return (
    <li className="stack">
      <p className="row small muted">
        {title}
        <button type="button" className="link push" onClick={() => showRow(seq)}>
          Show in the traffic
        </button>
      </p>
      <ResultView method="tools/call" text={text} span={span} />
    </li>
  );
}

/** What a host would put before its model. */
export function Offers({ messages, context }: { messages: Recorded[]; context?: Recorded }) {
  if (messages.length === 0 && !context) return null;
  return (
    <ul className="app-offers stack" aria-label="Offered to the model">
      {context && <Offer title="Context for the model’s next turn" recorded={context} />}
      {messages.map((message) => (
        <Offer key={message.seq} title="A message for the conversation" recorded={message} />
      ))}
    </ul>
  );
}
