import { type Entry, formatCount, isErrand, type Turn, unseenFrom } from '@wirebench/wire';
import { memo } from 'react';
import { Markdown } from '../content/Markdown.tsx';
import { deferred } from '../ui/deferred.tsx';
import { Visible } from '../viewer/Visible.tsx';
import { showContext, shownContext } from './shown.ts';

export const ErrandCard = deferred(async () => (await import('./ErrandCard.tsx')).ErrandCard);

const RECENT = 12;

/** Who is in control of each kind of entry. */
const ACTS: Record<Entry['kind'], [actor: string, act: string]> = {
  person: ['Person', 'writes'],
  prompt: ['Person', 'picks a prompt'],
  resource: ['Application', 'attaches a resource'],
  app: ['Person', 'adds from an app'],
  model: ['Model', 'replies'],
  call: ['Model', 'proposes a tool call'],
};

const UNFINISHED = { streaming: 'never ended', stopped: 'stopped', failed: 'failed · left out of the context' };

export const usageText = ({ input, output }: NonNullable<Turn['usage']>): string =>
  `${formatCount(input)} tokens in, ${formatCount(output)} out`;

function TurnView({
  turn,
  conversation,
  index,
  current,
}: { turn: Turn } & Omit<EntryProps, 'entry' | 'recent' | 'withdrawable'>) {
  const { text, model, usage, cut, unfinished } = turn;
  const shown = shownContext.use((now) => now.turn?.conversation === conversation && now.turn.index === index);
  const streaming = current && unfinished === 'streaming';
  return (
    <div className="host-turn" aria-busy={streaming}>
      {text !== '' && <Markdown text={text} />}
      <p className="row wrap small muted">
        <span className="badge">{model === undefined ? 'played by you' : <Visible text={model} />}</span>
        {unfinished && !streaming && <span className="badge warn">{UNFINISHED[unfinished]}</span>}
        {cut && <span className="badge warn">cut short at its length limit</span>}
        {usage && <span>{usageText(usage)}</span>}
        <button
          type="button"
          className="link"
          aria-pressed={shown}
          onClick={() => showContext(shown ? undefined : { conversation, index })}
        >
          What it saw
        </button>
      </p>
    </div>
  );
}

interface EntryProps {
  entry: Entry;
  conversation: string;
  index: number;
  current: boolean;
  recent: boolean;
  withdrawable: boolean;
}

const EntryView = memo(function EntryView({ entry, conversation, index, ...card }: EntryProps) {
  const [actor, act] = ACTS[entry.kind];
  const silent = entry.kind === 'model' && entry.text === '';
  return (
    <li className="host-entry" data-actor={actor} aria-label={`${actor} ${silent ? 'takes a turn' : act}`}>
      <p className="host-actor">
        <b>{actor}</b> {!silent && <span className="small muted">{act}</span>}
      </p>
      {isErrand(entry) ? (
        <ErrandCard errand={entry} at={{ conversation, entry: index }} {...card} />
      ) : entry.kind === 'model' ? (
        <TurnView turn={entry} conversation={conversation} index={index} current={card.current} />
      ) : (
        <p className="host-said">
          <Visible text={entry.text} />
        </p>
      )}
    </li>
  );
});

interface Props {
  conversation: string;
  entries: Entry[];
  current: boolean;
  /** It is the person's turn. */
  editable: boolean;
}

export function Transcript({ conversation, entries, current, editable }: Props) {
  const unseen = unseenFrom(entries);
  return (
    <ol className="host-entries" aria-label="Steps">
      {entries.map((entry, index) => (
        <EntryView
          key={index}
          entry={entry}
          conversation={conversation}
          index={index}
          current={current}
          recent={index >= entries.length - RECENT}
          withdrawable={editable && index >= unseen && entry.kind !== 'call'}
        />
      ))}
    </ol>
  );
}
