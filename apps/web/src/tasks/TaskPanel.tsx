import {
  type Call,
  countOf,
  expiryOf,
  formatDuration,
  isUnderWay,
  pollDelay,
  statusText,
  type Task,
} from '@wirebench/wire';
import { useEnded, useRecorded, useServer } from '../source/hooks.ts';
import { CopyButton } from '../ui/CopyButton.tsx';
import { Visible } from '../viewer/Visible.tsx';
import { Lifetime } from './Lifetime.tsx';
import './tasks.css';

const TONES: Record<string, string> = { input_required: 'warn', completed: 'good', failed: 'bad' };

const CANCEL_TEXTS = {
  asked: 'The server has been asked to cancel it, and has not answered.',
  acknowledged: 'The server acknowledged the cancellation. It decides when the work stops.',
  refused: 'The server refused to cancel it.',
};

/** The task that a call became: what the server last said of it, and how long it will keep it. */
export function TaskPanel({ call, task }: { call: Call; task: Task }) {
  const startedAt = useServer(({ recording }) => recording.startedAt);
  const connected = useServer(({ connection }) => connection.status === 'ready');
  const [recorded, ended] = [useRecorded(), useEnded()];
  const live = !ended && isUnderWay(call);
  const expiry = expiryOf(task, startedAt);
  const lastSeen = !live && !task.gone && call.reply === undefined && task.status !== 'cancelled';
  return (
    <section className="task stack" aria-label="Task">
      <div className="row">
        <h3>Task</h3>
        <span className={`badge ${task.gone ? 'bad' : lastSeen ? '' : (TONES[task.status] ?? '')}`}>
          {lastSeen && 'last seen as '}
          <Visible text={task.gone ? 'gone' : statusText(task.status)} />
        </span>
        <output className="grow task-message">
          <Visible text={task.gone ? '' : (task.message ?? '')} />
        </output>
      </div>
      <div className="row wrap small muted">
        <code className="clip">
          <Visible text={task.id.slice(0, 200)} />
        </code>
        <CopyButton text={() => task.id} label="Copy id" />
        <span>
          {countOf(task.polls, 'poll')}
          {live && !recorded && `, every ${formatDuration(pollDelay(task))}`}
          {task.ttlMs === null && ' · no time limit'}
          {live && expiry !== undefined && (
            <>
              {' · '}
              <Lifetime expiresAt={expiry} />
            </>
          )}
        </span>
      </div>
      {task.gone && (
        <p className="small bad">
          The server does not know this task: it has expired, was lost in a restart, or is someone else’s.
        </p>
      )}
      {live && !recorded && !connected && (
        <p className="small warn">The server is not connected. Polling goes on once it is.</p>
      )}
      {live && task.problem && (
        <p className="small warn">
          <Visible text={task.problem} />
        </p>
      )}
      {task.cancel && <p className="small muted">{CANCEL_TEXTS[task.cancel]}</p>}
    </section>
  );
}
